import { dealTo, type Step } from '../../../engine/questions';
import type { Place } from '../pieces';
import type { Campaign, Umpire } from '../state';
import type { TaskOf } from '../tasks';
import { nearestTo, placeById, standing } from './lookup';
import { canSortie, merge, raiseSortie, setOut } from './muster';
import { because } from './orders';
import { reviewOrders } from './review';
import { guestsOf, hasPartyOut } from './tribes';

export function openRaids({ state, next }: Umpire): void {
  for (const village of standing(state, 'village')) {
    if (village.provoked) next({ step: 'revenge', place: village.id });
  }
  next({ step: 'deal' });
}

/** A provoked tribe sends a party against the nearest settlement, once its warriors are home. */
export function takeRevenge(umpire: Umpire, task: TaskOf<'revenge'>): void {
  const { state } = umpire;
  const village = placeById(state, task.place);
  if (!village?.provoked || hasPartyOut(state, village)) return;
  village.provoked = false;
  const target = nearestTo(state, village.square, standing(state, 'settlement'));
  if (!target || !canSortie(state, village)) return;
  const party = raiseSortie(umpire, village);
  setOut(umpire, party, { kind: 'raid', target: target.id }, because(state, 'provoked'));
}

function canRise(state: Campaign, village: Place): boolean {
  const guests = guestsOf(state, village).reduce((sum, party) => sum + party.strength, 0);
  return !village.outOfWar && canSortie(state, village, guests);
}

/** The highest card takes the warpath, and the highest of a second deal is its target. */
export function* dealRaid(umpire: Umpire): Step {
  const { state } = umpire;
  if (!state.dealDue && state.forces.some((force) => force.hostile)) return;
  const villages = standing(state, 'village').filter((village) => canRise(state, village));
  const settlements = standing(state, 'settlement');
  if (villages.length === 0 || settlements.length === 0) {
    state.dealDue = false;
    return;
  }

  const village = yield* dealTo('rising', villages, { subject: null, square: null });
  const occasion = { subject: village.id, square: village.square };
  const target = yield* dealTo('target', settlements, occasion);

  state.dealDue = false;
  village.risen = true;
  const guests = guestsOf(state, village);
  const party = raiseSortie(umpire, village);
  for (const guest of guests) merge(umpire, guest, party);
  setOut(umpire, party, { kind: 'raid', target: target.id }, because(state, 'cards'));
  reviewOrders(umpire);
}
