import { type ComponentType, createElement } from 'react';
import type { GameScreen } from '../contracts/screen';
import { type Entry, type GameState, type RuleBookText, tablesIn } from '../engine';
import { onDemand } from '../store/interface/on-demand';
import { HOUSE_RULES_TOOLS } from './house-rules/tools';

type Essential = 'phasesOf' | 'pacing' | 'backdropOf' | 'explain' | 'Board';

/** What a game's screen must state, and whatever of `GameScreen` it does differently. */
export type ScreenDefinition<State extends GameState, Told extends Entry> = Pick<
  GameScreen<State, Told>,
  Essential
> &
  Partial<Omit<GameScreen<State, Told>, Essential | 'RuleBook'>> & {
    /** Fetched when the rule book is opened. */
    ruleBook: () => Promise<RuleBookText<State['scenario']>>;
    /** Anything that goes before its chapters. */
    RuleBookNote?: ComponentType;
  };

const Nothing = (): null => null;

/** Fills in all that a game's screen does as most do. */
export function defineScreen<State extends GameState, Told extends Entry>({
  ruleBook,
  RuleBookNote = Nothing,
  ...own
}: ScreenDefinition<State, Told>): GameScreen<State, Told> {
  return {
    marksOf: () => [],
    questionsOf: ({ scenario }) => tablesIn(scenario),
    termOf: (_, term) => term.replaceAll('-', ' '),
    tools: HOUSE_RULES_TOOLS,
    hints: [],
    keys: {},
    Council: Nothing,
    Tracks: Nothing,
    Inspector: Nothing,
    Roster: Nothing,
    Legend: Nothing,
    Reckoning: Nothing,
    RuleBook: onDemand(async () => {
      const [{ RuleBook }, text] = await Promise.all([import('./rule-book/RuleBook'), ruleBook()]);
      return () => createElement(RuleBook, { text, Note: RuleBookNote });
    }),
    ...own,
  };
}
