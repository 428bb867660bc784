import { dailyTables } from '../../../engine/house-rules';
import { dealTo, type Step } from '../../../engine/questions';
import { sumOf } from '../../../engine/sums';
import type { Cause, Force, Place } from '../pieces';
import type { Campaign, Umpire } from '../state';
import type { TaskOf } from '../tasks';
import { asKnownTo } from './belief';
import { nearestTo, placeById, standing } from './lookup';
import { canSortie, merge, raiseSortie, setOut } from './muster';
import { type Aim, because } from './orders';
import { reviewOrders } from './review';
import { guestsOf, hasPartyOut } from './tribes';

// Rule book: The uprising.

export function openRaids({ state, next }: Umpire): void {
  next(...dailyTables(state.scenario));
  if (state.seat) next({ step: 'council', on: 'morning' });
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
  const target = nearestTo(
    state,
    village.square,
    standing(asKnownTo(state, village), 'settlement'),
  );
  // The player's own nation answers as he chooses.
  if (!target || village.id === state.seat?.nation || !canSortie(state, village)) return;
  const party = raiseSortie(umpire, village);
  setOut(umpire, party, { kind: 'raid', target: target.id }, because(state, 'provoked'));
}

export function canRaid(state: Campaign, village: Place): boolean {
  const guests = sumOf(guestsOf(state, village), ({ strength }) => strength);
  return !village.outOfWar && canSortie(state, village, guests);
}

/** The villages that the cards could make rise. With no settlement to strike at, there are none. */
export function villagesDealtIn(state: Campaign): Place[] {
  if (standing(state, 'settlement').length === 0) return [];
  return standing(state, 'village').filter(
    (village) => canRaid(state, village) && !village.atPeace && village.id !== state.seat?.nation,
  );
}

/** The highest card takes the warpath, and the highest of a second deal is its target. */
export function* dealRaid(umpire: Umpire): Step {
  const { state } = umpire;
  // A party that has been told to hold would otherwise keep every other tribe at home.
  const isAnyoneOut = state.forces.some(({ hostile, order }) => hostile && order.kind !== 'wait');
  if (!state.dealDue && isAnyoneOut) return;
  const villages = villagesDealtIn(state);
  const settlements = standing(state, 'settlement');
  if (villages.length === 0) {
    state.dealDue = false;
    delete state.furtherDeals;
    return;
  }

  const village = yield* dealTo('rising', villages, { subject: null, square: null });
  const occasion = { subject: village.id, square: village.square };
  const target = yield* dealTo('target', settlements, occasion);

  strikeOffDeal(state);
  sendOutParty(umpire, village, { kind: 'raid', target: target.id }, because(state, 'cards'));
  reviewOrders(umpire);
  if (state.dealDue) umpire.next({ step: 'deal' });
}

/** Every raid earns a deal of its own, however many there are in a day. */
export function oweDeal(state: Campaign): void {
  if (state.dealDue) state.furtherDeals = (state.furtherDeals ?? 0) + 1;
  state.dealDue = true;
}

function strikeOffDeal(state: Campaign): void {
  const { furtherDeals = 0 } = state;
  state.dealDue = furtherDeals > 0;
  if (furtherDeals > 1) state.furtherDeals = furtherDeals - 1;
  else if (furtherDeals === 1) delete state.furtherDeals;
}

export function markRisen(village: Place | undefined): void {
  if (!village) return;
  village.risen = true;
  delete village.atPeace;
}

/** A tribe rises, and its guests go with it. */
export function sendOutParty(umpire: Umpire, village: Place, aim: Aim, cause: Cause): Force {
  markRisen(village);
  const guests = guestsOf(umpire.state, village);
  const party = raiseSortie(umpire, village);
  for (const guest of guests) merge(umpire, guest, party);
  setOut(umpire, party, aim, cause);
  return party;
}
