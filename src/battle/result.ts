import { type ContestResult, sumOf } from '../engine';
import type { BattleSide, Briefing } from './briefing';

export function menOf({ contingents }: BattleSide): number {
  return sumOf(contingents, (contingent) => contingent.men);
}

/** Why a result cannot be, if it cannot. */
export function faultInResult({ sides }: Briefing, result: ContestResult): string | undefined {
  const { winner, losses, fallen } = result;
  if (winner !== null && !sides.some(({ side }) => side === winner)) {
    return 'The winner must be one of the two sides.';
  }
  for (const [index, side] of sides.entries()) {
    const lost = losses[index] ?? null;
    const men = menOf(side);
    if (lost === null) continue;
    if (!Number.isInteger(lost) || lost < 0) return 'Losses are a whole number of men, from 0.';
    if (lost > men) return `A side of ${men} men cannot lose ${lost}.`;
    if (lost === men && men > 0 && (winner === null || winner === side.side)) {
      return `A side that lost all its ${men} men can neither win nor draw.`;
    }
  }
  const present = sides.flatMap(({ contingents }) => contingents.map((body) => body.id));
  const isAbsent = fallen.some((body) => !present.includes(body));
  return isAbsent ? 'Only a commander who was in the fight can have fallen.' : undefined;
}
