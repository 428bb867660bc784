import { type Body, type Cause, type Courier, type Force, GHQ, type Message } from '../pieces';
import type { Campaign, Umpire } from '../state';
import { asKnownTo } from './belief';
import { redirect, removeCourier } from './dispatches';
import { isSeenBy } from './hearsay';
import { bodyById, forceById, nearestTo, placeById, standing } from './lookup';
import { breakUp } from './muster';
import { type Aim, followOn, homeward, WAIT } from './orders';
import { seatAwaiting } from './reports';
import { areaCommander, regularCommanders } from './seniority';
import { isFogged } from './sight';

// Rule book: Commanders.

/** A party or refugees wait only if told to, or for a moment after a fight. */
const MEANT_TO_WAIT: ReadonlySet<Cause['reason']> = new Set([
  'fight',
  'command',
  'options',
  'umpire',
]);

/** After anything leaves the map or falls: no order or courier is left bound for it. */
export function reviewOrders(umpire: Umpire): void {
  const { state } = umpire;
  let before: number;
  do {
    before = state.forces.length;
    for (const force of [...state.forces]) reviewOrder(umpire, force);
  } while (state.forces.length < before);
  for (const courier of [...state.couriers]) reviewAddress(umpire, courier);
}

function reviewOrder(umpire: Umpire, force: Force): void {
  const aim = aimInstead(umpire, force);
  if (!aim) return;
  // Warriors and refugees with nowhere left to go cannot simply wait for a message.
  const isAdrift = aim.kind === 'wait' && (force.kind === 'warriors' || force.kind === 'refugees');
  if (isAdrift) breakUp(umpire, force);
  else followOn(umpire, force, aim, 'gone');
}

/** What a force does when its order can no longer be done. Undefined while it still can. */
function aimInstead(umpire: Umpire, force: Force): Aim | undefined {
  const { kind, target, cause } = force.order;
  // Nobody tells these that they are too late: they find out when they get there.
  if (kind === 'scene' || kind === 'help' || kind === 'march' || kind === 'besiege')
    return undefined;
  // Nobody hears of a fall that has not happened, so most need no map of their own.
  const goal = placeById(umpire.state, target);
  const isSound =
    kind === 'wait' || (kind !== 'join' && goal?.status === 'standing' && !goal.outOfWar);
  const state = isSound ? umpire.state : asKnownTo(umpire.state, force);
  const place = placeById(state, target);
  const hasFallen = place?.status !== 'standing';
  const giveUp = (): Aim => (force.kind === 'warriors' ? homeward(state, force) : WAIT);
  switch (kind) {
    case 'wait': {
      const cannotWait = force.kind === 'warriors' || force.kind === 'refugees';
      return cannotWait && !MEANT_TO_WAIT.has(cause.reason) ? homeward(state, force) : undefined;
    }
    case 'ambush':
      return forceById(umpire.state, target) ? undefined : giveUp();
    case 'hunt':
    case 'pursue':
      // In the fog, a hunt goes on until the trail is cold.
      return isFogged(umpire.state) || forceById(state, target) ? undefined : giveUp();
    case 'join': {
      const chief = areaCommander(state);
      if (!chief || chief.id === force.id) return WAIT;
      return chief.id === target ? undefined : { kind, target: chief.id };
    }
    case 'raid': {
      if (!hasFallen) return undefined;
      const next = nearestTo(state, force.square, standing(state, 'settlement'));
      return next ? { kind, target: next.id } : giveUp();
    }
    case 'return':
    case 'refit':
    case 'refuge':
      return hasFallen ? homeward(state, force, kind) : undefined;
    case 'shelter':
    case 'guest':
      return hasFallen || place.outOfWar ? giveUp() : undefined;
    default:
      return hasFallen ? giveUp() : undefined;
  }
}

/** A report goes wherever the seat is that it was written for, taken or not. */
function followSeat({ state }: Umpire, courier: Courier): void {
  const seat = seatAwaiting(state, courier);
  if (!seat || (seat !== state.seat && !bodyById(state, seat.with))) removeCourier(state, courier);
  else courier.to = seat.with;
}

function reviewAddress(umpire: Umpire, courier: Courier): void {
  const { state } = umpire;
  const { to, message } = courier;
  if (to === GHQ || courier.orders) return;
  if (!message) return followSeat(umpire, courier);
  const isThere = (map: Campaign): boolean => regularCommanders(map).some(({ id }) => id === to);
  // In the fog, he learns that a column is gone only at the end of its tracks.
  const isTracking = isFogged(state) && !placeById(state, to);
  if (isThere(state) || isTracking || isThere(asKnownTo(state, courier))) return;
  turnAside(umpire, courier, message);
}

/** To the nearest other commander that he knows of. A fort has no need to be told that it is attacked. */
export function turnAside(umpire: Umpire, courier: Courier, { kind, place }: Message): void {
  const { state } = umpire;
  const known = asKnownTo(state, courier);
  // Old reports of two columns that are gone would have him ride between them for ever.
  const isSure = ({ id }: Body): boolean => {
    const column = forceById(state, id);
    return column ? !isFogged(state) || isSeenBy(state, courier, column) : !!placeById(state, id);
  };
  const uninformed = regularCommanders(known)
    .filter(isSure)
    .filter(({ id }) => id !== courier.to && (kind !== 'attack' || id !== place));
  redirect(umpire, courier, nearestTo(known, courier.square, uninformed));
}
