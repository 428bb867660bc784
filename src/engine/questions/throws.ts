import { type Die, rangeOf } from '../dice/dice';
import { type Row, type Table, THROWN } from '../tables/tables';
import { type Modifier, type Occasion, type Step, totalOf } from './questions';

// Rolls that have no table of their own: a score that is wanted for itself, and a test of a chance.

export type Heading = Pick<Table, 'id' | 'name' | 'when' | 'source' | 'variant'>;

/** Dice whose score is the answer, such as the inches of a move. */
export function* throwFor(heading: Heading, die: Die, occasion: Occasion): Step<number> {
  const [from, to] = rangeOf(die);
  const table = { die, rows: [{ from, to, outcome: THROWN, text: '' }], ...heading };
  const answer = yield { kind: 'roll', id: table.id, table, modifiers: [], ...occasion };
  if (answer.type !== 'roll' || answer.roll === null) {
    throw new Error(`The ${table.id} throw was not answered with dice.`);
  }
  return answer.roll;
}

export interface Trial extends Heading {
  /** The words for a roll at or under the chance, and for one over it. */
  under: string;
  over: string;
}

export interface Tried {
  isUnder: boolean;
  /** The chance less the roll. For a row that was picked, the narrowest margin. */
  margin: number;
}

/** A d100 against a chance, which is the sum of its named parts. */
export function* rollUnder(trial: Trial, parts: Modifier[], occasion: Occasion): Step<Tried> {
  const { id, name, when, source, variant, under, over } = trial;
  const chance = totalOf(parts);
  const top = Math.max(0, Math.min(100, Math.floor(chance)));
  const rows: Row[] = [
    { from: 1, to: top, outcome: 'under', text: under },
    { from: top + 1, to: 100, outcome: 'over', text: over },
  ].filter(({ from, to }) => from <= to);
  const table = { id, name, when, source, variant, die: 'd100', rows };
  const answer = yield { kind: 'roll', id, table, modifiers: [], parts, ...occasion };
  if (answer.type !== 'roll') throw new Error(`The ${table.id} test was not answered with a roll.`);
  const isUnder = answer.outcome === 'under';
  return { isUnder, margin: chance - (answer.roll ?? (isUnder ? top : top + 1)) };
}
