import { modifiers, type Step, throwFor } from '../../../engine';
import type { Point } from '../../../terrain';
import type { Animal, Man } from '../model/pieces';
import type { Flight, RuleContext } from '../model/state';
import { heading } from '../model/trials';
import { settle, unhorse } from './fates';
import { carried, isAcross, isInRiver } from './ground';
import { aside, note } from './notes';
import { CURRENT } from './rates';
import { ability, inPassing, occasion, passes } from './rolls';

// Rule book: The river.

export const FAILURES_TO_DROWN = 5;
const EACH_FAILURE = -10;

/** Where the current leaves someone who has got so far by his own efforts, if he is in it. */
export function* throwCurrent(state: Flight, swimmer: Man | Animal, from: Point): Step<Point> {
  const { field } = state.scenario;
  const isCarried =
    isInRiver(field, swimmer.at) && isInRiver(field, from) && !isAcross(field, from);
  if (!isCarried) return from;
  const inches = yield* throwFor(heading('current'), CURRENT, inPassing(state, swimmer));
  return carried(field, from, inches);
}

/** Ends a man's move, which may take him into the river or out on the far side. */
export function reach(context: RuleContext, man: Man, to: Point): void {
  const { field } = context.state.scenario;
  const wasDry = !isInRiver(field, man.at);
  man.at = to;
  if (isAcross(field, to)) {
    settle(context.state, man, 'across');
    note(context, man, 'across');
  } else if (wasDry && isInRiver(field, to)) aside(context, man, 'in-river');
}

/** Says whether he makes way this turn. If he does not, all that follows from that is done. */
export function* breastRiver(context: RuleContext, man: Man): Step<boolean> {
  const { state } = context;
  const asked = occasion(state, man);
  const failures = modifiers(['Failures in a row', EACH_FAILURE * man.failures]);
  const isUp = man.isMounted
    ? yield* passes('seat', [ability(man, 'riding')], asked)
    : yield* passes('swimming', [ability(man, 'swimming'), ...failures], asked);
  if (isUp && man.down !== 'spent') return true;

  man.at = yield* throwCurrent(state, man, man.at);
  if (isUp) man.failures = 0;
  else if (man.isMounted) {
    unhorse(state, man);
    note(context, man, 'swept-off');
  } else if (++man.failures >= FAILURES_TO_DROWN) {
    settle(state, man, 'drowned');
    note(context, man, 'drowned');
  } else if (man.failures === FAILURES_TO_DROWN - 1) note(context, man, 'sinking');
  else aside(context, man, 'floundering');
  return false;
}
