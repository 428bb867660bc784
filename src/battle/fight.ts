import type {
  Contest,
  ContestResult,
  Occasion,
  Question,
  RollQuestion,
  Step,
  Table,
} from '../engine';
import type { Briefing } from './briefing';
import { faultInResult } from './result';

interface FightQuestion extends RollQuestion {
  briefing: Briefing;
}

const faultInFight: Contest['faultIn'] = (question, result) =>
  faultInResult((question as FightQuestion).briefing, result);

function fightTable<Side extends string>(
  { sides: [first, second], odds }: Briefing<Side>,
  victoryOf: (side: Side) => string,
  variant: string | undefined,
): Table<Side> {
  return {
    id: 'fight',
    variant,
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
): Step<ContestResult<Side> & { game?: string }> {
  const table = fightTable(briefing, victoryOf, variant);
  const parties: string[] = [];
  // Every fight comes here, and `flatMap` is many times slower.
  for (const { contingents } of briefing.sides) for (const { id } of contingents) parties.push(id);
  const question: FightQuestion = {
    kind: 'roll',
    id: table.id,
    table,
    modifiers: [],
    briefing,
    contest: { parties, faultIn: faultInFight },
    ...occasion,
  };
  const answer = yield question;
  const sideNamed = (name: string | null): Side | null =>
    briefing.sides.find(({ side }) => side === name)?.side ?? null;
  if (answer.type === 'result') return { ...answer, winner: sideNamed(answer.winner) };
  if (answer.type !== 'roll')
    throw new Error('A fight was answered with neither dice nor a result.');
  return { winner: sideNamed(answer.outcome), losses: [null, null], fallen: [] };
}

export function briefingOf(question: Question): Briefing | undefined {
  return (question as Partial<FightQuestion>).briefing;
}
