import { type Square, xOf, yOf } from '../../../terrain/ground';
import type { Seat } from '../parts/seat';
import type { Body, Courier, Force, Side } from '../pieces';
import type { Campaign } from '../state';
import { bodyById, ownerOf, sideOf } from './lookup';

// Rule book: Fog of war.

/** The fog lifts by itself when the campaign is over. */
export function isFogged({ seat, queue }: Campaign): boolean {
  return seat !== null && seat.fog && queue.length > 0;
}

export function isFriend({ seat }: Campaign, body: Body | undefined): boolean {
  return body !== undefined && sideOf(body) === seat?.side;
}

export function sideOfCourier(courier: Courier): Side {
  return courier.isRunner ? 'nations' : 'crown';
}

/** The force that he is with; or for a nation, its village and its own parties. */
export function isHisOwn({ seat }: Campaign, body: Body | undefined): boolean {
  if (!seat || !body) return false;
  return (
    body.id === seat.with || (seat.nation !== null && 'home' in body && body.home === seat.nation)
  );
}

export function isWithinSight({ scenario }: Campaign, from: Square, square: Square): boolean {
  const { ground, figures } = scenario;
  const east = Math.abs(xOf(ground, from) - xOf(ground, square));
  const south = Math.abs(yOf(ground, from) - yOf(ground, square));
  return Math.max(east, south) <= figures.sight;
}

function isOnHisLand(state: Campaign, square: Square): boolean {
  return state.seat?.side === 'nations' && ownerOf(state, square)?.id === state.seat.nation;
}

/** His force may have broken up in this very step, before he has taken another seat. */
export function ownBody(state: Campaign, seat: Seat): Body | undefined {
  return bodyById(state, seat.with) ?? seat.known.forces.find(({ id }) => id === seat.with);
}

export function canSee(state: Campaign, square: Square | null): boolean {
  const { seat } = state;
  if (!seat || square === null) return false;
  const own = ownBody(state, seat);
  const parties =
    seat.nation === null ? [] : state.forces.filter((force) => isHisOwn(state, force));
  const eyes = own ? [own, ...parties] : parties;
  return isOnHisLand(state, square) || eyes.some((eye) => isWithinSight(state, eye.square, square));
}

/** An enemy may be in the next square unseen. He gives himself away only by what he does. */
export function standsOut(state: Campaign, enemy: Force): boolean {
  return enemy.order.kind === 'besiege' || enemy.foughtOn === state.turn;
}

export function showsHimself(state: Campaign, enemy: Force): boolean {
  return isOnHisLand(state, enemy.square) || standsOut(state, enemy);
}

/** He watches his own couriers ride off. Those who come to him are unseen until they arrive. */
export function seesCourier(state: Campaign, courier: Courier | undefined): boolean {
  return (
    courier !== undefined && courier.from === state.seat?.with && canSee(state, courier.square)
  );
}
