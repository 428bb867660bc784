import type { Hearsay } from '../../model/seat';
import type { Campaign, RuleContext } from '../../model/state';
import { believed } from '../fog/belief';
import { seatOver, type Watcher } from '../fog/hearsay';
import { hasFog } from '../fog/sight';
import { seeksForce, steer } from '../fog/trails';
import { forceById } from '../frontier/lookup';
import { reviewOrders } from '../orders/review';

// Rule book: Fog of war.

function firstHearsay(state: Campaign, mapOf: (who: Watcher) => Campaign): Hearsay {
  for (const force of state.forces) {
    if (seeksForce(state, force)) steer(force, forceById(mapOf(force), force.order.target)?.square);
  }
  for (const courier of state.couriers) {
    const map = mapOf(courier);
    const man = forceById(map, courier.to);
    const quarry = forceById(map, courier.orders?.target ?? null);
    if (man && courier.message) courier.lastHeardAt ??= man.square;
    if (quarry) courier.quarryAt ??= quarry.square;
  }
  const ruins = state.places.filter(({ status }) => status !== 'standing');
  return { ruins: ruins.map(({ id }) => ({ id, knownTo: null })), tracks: [] };
}

/** A save may be in the fog and hold no hearsay. Those under a seat's eye then start from its map. */
export function keepHearsayInFog(state: Campaign): void {
  if (!hasFog(state)) return;
  state.hearsay ??= firstHearsay(state, (who) => {
    const seat = seatOver(state, who);
    return seat ? believed(state, seat) : state;
  });
}

/** Nobody is the wiser until play goes on, so a glance at the umpire's map changes nothing. */
export function noteFogChange({ state, next }: RuleContext): void {
  // Until the fog fell, everyone knew everything.
  if (hasFog(state)) state.hearsay ??= firstHearsay(state, () => state);
  const isDue = state.hearsay && !hasFog(state);
  if (isDue && !state.queue.some(({ step }) => step === 'fog-lifts')) next({ step: 'fog-lifts' });
}

/** Out of the fog everyone goes by the truth, as in the printed game. */
export function liftFog(context: RuleContext): void {
  const { state } = context;
  if (hasFog(state)) return;
  delete state.hearsay;
  for (const force of state.forces) if (seeksForce(state, force)) steer(force, undefined);
  reviewOrders(context);
}
