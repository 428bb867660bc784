import { dailyTables, dealTo, type Step, sumOf } from '../../../../engine';
import { MOST_MOOD } from '../../model/command-rules';
import type { Aim, Cause, Force, Place } from '../../model/pieces';
import type { Campaign, RuleContext } from '../../model/state';
import type { TaskOf } from '../../model/tasks';
import { asKnownTo } from '../fog/belief';
import { isFogged } from '../fog/sight';
import { hasCommandRules } from '../frontier/command-rules';
import {
  isPlace,
  kinOf,
  nearestTo,
  ownerOf,
  placeById,
  placesOf,
  standing,
} from '../frontier/lookup';
import { prizesOf } from '../frontier/objectives';
import { largest, regularColumns } from '../frontier/seniority';
import { isLedFromSeat, markOf, seatsIn } from '../frontier/taken-seats';
import { guestsOf, hasPartyOut, isPledged, isWornOut, readyOn } from '../frontier/tribes';
import { canSortie, leastSortie, merge, type Part, raiseSortie, setOut } from '../orders/muster';
import { because, huntOf } from '../orders/orders';
import { reviewOrders } from '../orders/review';
import { markRisen } from '../rising/moods';

// Rule book: The uprising.

export function openRaids({ state, next }: RuleContext): void {
  next(...dailyTables(state.scenario));
  // Under the command rules play stops once a day, when the couriers are in.
  for (const seat of hasCommandRules(state) ? [] : seatsIn(state))
    next({ step: 'council', on: 'morning', ...markOf(seat) });
  for (const { id: place, status, provoked, pact, mood } of placesOf(state, 'village')) {
    if (provoked && status === 'standing') next({ step: 'revenge', place });
    if (pact) next({ step: 'keep-pact', place });
    if (mood?.grievance === MOST_MOOD) next({ step: 'rise', place });
  }
  next({ step: 'deal' });
}

/** A provoked tribe sends a party against the nearest settlement, once its warriors are home. */
export function takeRevenge(context: RuleContext, task: TaskOf<'revenge'>): void {
  const { state } = context;
  const village = placeById(state, task.place);
  if (!village?.provoked || hasPartyOut(state, village)) return;
  village.provoked = false;
  const target = nearestTo(
    state,
    village.square,
    standing(asKnownTo(state, village), 'settlement'),
  );
  // A seat's own nation answers as the seat chooses.
  if (!target || isLedFromSeat(state, village) || !canSortie(state, village)) return;
  if (village.mood) markRisen(village);
  const party = raiseSortie(context, village);
  setOut(context, party, { kind: 'raid', target: target.id }, because(state, 'provoked'));
}

/** At the top of its grievance a tribe needs no cards. Exiles go out from among their hosts. */
export function rise(context: RuleContext, task: TaskOf<'rise'>): void {
  const { state } = context;
  const village = placeById(state, task.place);
  if (
    !village ||
    village.outOfWar ||
    isLedFromSeat(state, village) ||
    state.turn < readyOn(village)
  )
    return;
  const exiles = state.forces.filter(
    (band) => band.home === village.id && band.order.kind === 'guest',
  );
  const from = village.status === 'standing' ? village : largest(exiles);
  if (
    !from ||
    (isPlace(from) ? !canRaid(state, village) : from.strength < leastSortie(state, from))
  )
    return;
  const target = nearestTo(state, from.square, standing(asKnownTo(state, from), 'settlement'));
  if (!target) return;
  const [aim, cause] = [{ kind: 'raid', target: target.id } as const, because(state, 'grievance')];
  markRisen(village);
  if (isPlace(from)) sendOutParty(context, from, aim, cause);
  else setOut(context, Object.assign(from, { sortie: true }), aim, cause);
}

export function canRaid(state: Campaign, village: Place): boolean {
  if (village.outOfWar || state.turn < readyOn(village) || isWornOut(village)) return false;
  return canSortie(state, village, () =>
    sumOf(guestsOf(state, village), ({ strength }) => strength),
  );
}

function targetsOfRaids(state: Campaign): Place[] {
  const prizes = state.scenario.objectives ? prizesOf(state, 'nations') : [];
  return prizes.length > 0 ? prizes : standing(state, 'settlement');
}

/** A nation that need only hold its own turns on the column that is nearest to what it must hold, once that is on its land. */
function invaderOf(state: Campaign, village: Place): Force | undefined {
  const [held] =
    state.scenario.objectives && prizesOf(state, 'nations').length === 0
      ? prizesOf(state, 'crown')
      : [];
  const kin = kinOf(state, village);
  return (
    held &&
    nearestTo(
      state,
      held.square,
      regularColumns(state).filter(({ square }) =>
        kin.some((one) => one === ownerOf(state, square)),
      ),
    )
  );
}

/** The villages that the cards could make rise. With nothing to strike at, there are none. */
export function villagesDealtIn(state: Campaign): Place[] {
  if (targetsOfRaids(state).length === 0) return [];
  return standing(state, 'village').filter(
    (village) =>
      canRaid(state, village) &&
      !village.atPeace &&
      !isLedFromSeat(state, village) &&
      !isPledged(state, village) &&
      !village.pact,
  );
}

/** The highest card takes the warpath, and the highest of a second deal is its target. */
export function* dealRaid(context: RuleContext): Step {
  const { state } = context;
  // A party that has been told to hold would otherwise keep every other tribe at home.
  const isAnyoneOut = state.forces.some(({ hostile, order }) => hostile && order.kind !== 'wait');
  if (!state.dealDue && isAnyoneOut) return;
  const villages = villagesDealtIn(state);
  const targets = targetsOfRaids(state);
  if (villages.length === 0) {
    state.dealDue = false;
    delete state.furtherDeals;
    return;
  }

  const village = yield* dealTo('rising', villages, { subject: null, square: null });
  const occasion = { subject: village.id, square: village.square };
  const invader = invaderOf(state, village);
  const aim: Aim = invader
    ? { ...huntOf(state, invader), square: isFogged(state) ? invader.square : undefined }
    : { kind: 'raid', target: (yield* dealTo('target', targets, occasion)).id };
  strikeOffDeal(state);
  for (const one of kinOf(state, village))
    if (villages.includes(one)) sendOutParty(context, one, aim, because(state, 'cards'));
  reviewOrders(context);
  if (state.dealDue) context.next({ step: 'deal' });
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

/** A tribe rises, and its guests go with it. */
export function sendOutParty(
  context: RuleContext,
  village: Place,
  aim: Aim,
  cause: Cause,
  part?: Part,
): Force {
  markRisen(village);
  const guests = guestsOf(context.state, village);
  const party = raiseSortie(context, village, village.square, part);
  for (const guest of guests) merge(context, guest, party);
  setOut(context, party, aim, cause);
  return party;
}
