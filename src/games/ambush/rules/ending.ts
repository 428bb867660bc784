import { NOWHERE } from '../../../engine';
import type { Ending } from '../model/events';
import type { Ambush, RuleContext } from '../model/state';
import { isAtObjective, standing, unfound } from './lookup';

// Rule book: Winning.

const RESULT_OF: Record<Ending, NonNullable<Ambush['result']>> = {
  taken: 'advancing',
  cleared: 'advancing',
  broken: 'hidden',
  destroyed: 'hidden',
  nightfall: 'hidden',
  closed: 'closed',
};

/** The last thing that a step does. It must queue nothing. */
export function finish({ state, record }: RuleContext, ending: Ending): void {
  // A campaign goes on tomorrow, so there darkness only parts the two sides.
  const isDrawn = ending === 'nightfall' && state.scenario.hidden.figures !== null;
  const result = isDrawn ? 'draw' : RESULT_OF[ending];
  state.result = result;
  state.ending = ending;
  state.queue.splice(1);
  record({ type: 'end', ...NOWHERE, result, ending });
}

export function winOf(state: Ambush): Ending | undefined {
  if (unfound(state) === 0 && state.groups.length === 0) return 'cleared';
  const men = standing(state);
  const inside = men.filter(({ at }) => isAtObjective(state, at));
  const isHeld = state.groups.some(({ at }) => isAtObjective(state, at));
  return 2 * inside.length >= men.length && !isHeld ? 'taken' : undefined;
}
