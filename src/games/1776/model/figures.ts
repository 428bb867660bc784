import { whole } from '../../../engine';

/** April 1776 is turn 1, and December 1780 the last. */
export const LAST_TURN = 57;
/** Printed: the strength of a fort's garrison. */
export const GARRISON = 5;
export const MOST_FORCES = 100;

export const FIGURES = {
  winterFrom: whole('The first month of winter (1 is January)', 12, 1, 12),
  winterMonths: whole('Months of winter', 4, 0, 12),
  smallForce: whole('A British force is small when it has fewer SP than', 5, 0, 50),
  farthestMove: whole('Miles beyond which two towns are never one move apart', 130, 0, 2000),
  likelyMove: whole('Miles within which “one move” is ticked for you', 65, 0, 2000),
  reinforceEvery: whole('Months between calls for American reinforcements', 3, 1, 60),
  mostRounds: whole('Rounds after which a battle is broken off', 10, 1, 50),
};

/** From 1, for January. */
export function monthOf(turn: number): number {
  return ((turn + 2) % 12) + 1;
}
