import type { Occasion, Question, Step } from '../engine/questions';
import { sumOf } from '../engine/sums';
import type { Table } from '../engine/tables';
import type { BattleResult } from './result';
import type { Surprise } from './surprise';

/** Something that multiplies a body's strength: walls, cover, surprise. */
export interface Factor {
  reason: string;
  times: number;
}

/** One body of men in a fight, and what it counts for. */
export interface Contingent {
  id: string;
  /** The game's own word for these men. */
  troops: string;
  men: number;
  /** What its guns add, in men, before the factors. */
  guns: number;
  factors: Factor[];
}

export interface BattleSide<Side extends string = string> {
  side: Side;
  contingents: Contingent[];
}

/** The first side wins on a d100 at or under the odds. */
export interface Briefing<Side extends string = string> {
  sides: [BattleSide<Side>, BattleSide<Side>];
  attacker: Side;
  odds: number;
  /** Only for an ambush: how its surprise was rolled. */
  surprise?: Surprise;
  /** Whether the player's rule offers this fight for his table, or he has already taken it there. */
  tabletop: 'not-offered' | 'offered' | 'taken';
}

export function worthOf({ men, guns, factors }: Contingent): number {
  return factors.reduce((worth, factor) => worth * factor.times, men + guns);
}

export function sideWorth({ contingents }: BattleSide): number {
  return sumOf(contingents, worthOf);
}

/** The first side's share of the whole in hundredths, leaving each side at least `least`. */
export function oddsOf([first, second]: Briefing['sides'], least: number): number {
  const whole = sideWorth(first) + sideWorth(second);
  const share = whole === 0 ? 50 : Math.floor((100 * sideWorth(first)) / whole);
  return Math.min(100 - least, Math.max(least, share));
}

function fightTable<Side extends string>(
  { sides: [first, second], odds }: Briefing<Side>,
  victoryOf: (side: Side) => string,
): Table<Side> {
  return {
    id: 'fight',
    name: 'The fight',
    when: 'Whenever enemies come to blows. The odds are the two strengths.',
    die: 'd100',
    source: 'ours',
    rows: [
      { from: 1, to: odds, outcome: first.side, text: victoryOf(first.side) },
      { from: odds + 1, to: 100, outcome: second.side, text: victoryOf(second.side) },
    ],
  };
}

/** A fight is one question, answered by dice or from the tabletop. A `variant` names its kind. */
export function* askResult<Side extends string>(
  briefing: Briefing<Side>,
  occasion: Occasion,
  victoryOf: (side: Side) => string,
  variant?: string,
): Step<BattleResult<Side> & { game?: string }> {
  const table = { ...fightTable(briefing, victoryOf), variant };
  const answer = yield { kind: 'roll', id: table.id, table, modifiers: [], briefing, ...occasion };
  const sideNamed = (name: string | null): Side | null =>
    briefing.sides.find(({ side }) => side === name)?.side ?? null;
  if (answer.type === 'result') return { ...answer, winner: sideNamed(answer.winner) };
  if (answer.type !== 'roll')
    throw new Error('A fight was answered with neither dice nor a result.');
  return { winner: sideNamed(answer.outcome), losses: [null, null], fallen: [] };
}

export function briefingOf(question: Question): Briefing | undefined {
  return question.kind === 'roll' ? question.briefing : undefined;
}
