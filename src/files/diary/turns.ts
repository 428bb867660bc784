import type { Stake } from '../../engine';
import type { Square } from '../../terrain';

/** Besides the first and the last. Each map adds some 300 kB to the page. */
const MOST_KEY_TURNS = 4;
/** Every turn charted costs a copy of the state, and a chart has no room for more. */
const MOST_CHARTED = 150;

/** The turns between the first and the last, gravest first, each at its gravest square. */
function gravestTurns(stakes: readonly Stake[], first: number, last: number): Stake[] {
  const turns = new Map<number, Stake>();
  for (const stake of stakes.toSorted((a, b) => b.weight - a.weight)) {
    if (stake.turn <= first || stake.turn >= last) continue;
    const gravest = turns.get(stake.turn);
    turns.set(stake.turn, gravest ? { ...gravest, weight: gravest.weight + stake.weight } : stake);
  }
  return [...turns.values()].sort((a, b) => b.weight - a.weight);
}

/** The first, the last and those with most at stake, each with its scene, or null for the whole map. */
export function keyTurns(
  stakes: readonly Stake[],
  first: number,
  last: number,
): Map<number, Square | null> {
  const chosen = gravestTurns(stakes, first, last).slice(0, MOST_KEY_TURNS);
  return new Map([
    [first, null],
    ...chosen.map(({ turn, square }) => [turn, square] as const),
    [last, null],
  ]);
}

/** Every turn of a short campaign. Of a long one, an even spread and those with most at stake. */
export function chartedTurns(stakes: readonly Stake[], first: number, last: number): number[] {
  const stride = Math.max(1, Math.ceil((last - first) / MOST_CHARTED));
  const before = Math.ceil((last - first) / stride);
  const spread = Array.from({ length: before }, (_, index) => first + index * stride);
  const eventful = gravestTurns(stakes, first, last).slice(0, MOST_CHARTED);
  return [...new Set([...spread, ...eventful.map(({ turn }) => turn), last])].sort((a, b) => a - b);
}
