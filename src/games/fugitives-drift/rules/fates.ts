import type { Point } from '../../../terrain';
import type { Beast, Cause, Fate, Man } from '../model/pieces';
import type { Flight } from '../model/state';

// Rule book: The men.

export function setLoose(state: Flight, beast: Beast, at: Point): void {
  state.animals.push({ id: `animal-${++state.animalsSeen}`, at: { ...at }, ...beast });
}

/** Parts a man from his mount, if he has one, and it runs loose. */
export function unhorse(state: Flight, man: Man): void {
  if (man.mount) setLoose(state, man.mount, man.at);
  man.mount = null;
  man.isMounted = false;
}

/** His flight is over, one way or another. */
export function settle(state: Flight, man: Man, is: Fate['is'], cause: Cause | null = null): void {
  if (is === 'killed' || is === 'drowned') unhorse(state, man);
  man.fate = { is, turn: state.turn, cause };
  man.plan = null;
  man.shock = null;
}
