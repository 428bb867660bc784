import type { Hearsay } from '../parts/hearsay';
import type { Campaign, Umpire } from '../state';
import { believed } from './belief';
import { isUnderHisEye, type Watcher } from './hearsay';
import { forceById } from './lookup';
import { reviewOrders } from './review';
import { seeksForce, steer } from './trails';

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

/** A save may be in the fog and hold no hearsay. Those under his eye then start from his map. */
export function keepHearsayInFog(state: Campaign): void {
  if (!state.seat?.fog) return;
  state.hearsay ??= firstHearsay(state, (who) =>
    isUnderHisEye(state, who) ? believed(state) : state,
  );
}

/** Nobody is the wiser until play goes on, so a glance at the umpire's map changes nothing. */
export function noteFogChange({ state, next }: Umpire): void {
  // Until the fog fell, everyone knew everything.
  if (state.seat?.fog) state.hearsay ??= firstHearsay(state, () => state);
  const isDue = state.hearsay && !state.seat?.fog;
  if (isDue && !state.queue.some(({ step }) => step === 'fog-lifts')) next({ step: 'fog-lifts' });
}

/** Out of the fog everyone goes by the truth, as in the printed game. */
export function liftFog(umpire: Umpire): void {
  const { state } = umpire;
  if (state.seat?.fog) return;
  delete state.hearsay;
  for (const force of state.forces) if (seeksForce(state, force)) steer(force, undefined);
  reviewOrders(umpire);
}
