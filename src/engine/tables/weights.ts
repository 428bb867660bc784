import { Refusal } from '../util/refusal';
import { shareOut } from '../util/sums';
import { ourTable, type RowUpTo, type Table } from './tables';

export interface Weighted {
  text: string;
  weight: number;
}

export const MOST_WEIGHT = 1_000_000;

/** Brings weights to exactly 100, leaving every option that has any weight at least 1. */
export function sharesOf100(weights: readonly number[]): number[] {
  if (weights.some((weight) => !(weight >= 0 && weight <= MOST_WEIGHT))) {
    throw new Refusal(`A weight is a number from 0 to ${MOST_WEIGHT}.`);
  }
  const live = weights.filter((weight) => weight > 0).length;
  if (live < 2) throw new Refusal('Give at least two options some weight.');
  if (live > 100) throw new Refusal('A d100 cannot choose among more than 100 options.');

  // Whole numbers in the same proportions, however small the weights.
  const heaviest = Math.max(...weights);
  const shares = shareOut(
    100,
    weights.map((weight) => Math.round((weight / heaviest) * 1e9)),
  );
  weights.forEach((weight, index) => {
    if (weight === 0 || shares[index] !== 0) return;
    const most = Math.max(...shares);
    shares[shares.indexOf(most)] = most - 1;
    shares[index] = 1;
  });
  return shares;
}

/** The player's own list as a d100 table. Each row's outcome is its option's index. */
export function optionsTable(title: string, options: readonly Weighted[]): Table {
  const shares = sharesOf100(options.map(({ weight }) => weight));
  let top = 0;
  const rows = options.flatMap(({ text }, index): RowUpTo<string>[] => {
    const share = shares[index] ?? 0;
    return share === 0 ? [] : [[(top += share), String(index), text]];
  });
  return ourTable({ id: 'options', name: title, when: '', die: 'd100' }, ...rows);
}
