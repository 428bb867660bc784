import { extended } from '../../../engine/extended';
import type { Square } from '../../../terrain/ground';
import type { Body, Cause, Ending, Force, Order, OrderKind, Place } from '../pieces';
import type { Campaign, Umpire } from '../state';
import { asKnownTo } from './belief';
import {
  bodyById,
  forcesAt,
  isPlace,
  nearestTo,
  placeById,
  sideOf,
  standing,
  standingPlaceAt,
} from './lookup';
import { isFogged } from './sight';
import { lastWordFor, seeksForce } from './trails';

// Rule book: Commanders.

/** An order before it is given: what to do, without when or why. */
export type Aim = Pick<Order, 'kind' | 'target' | 'square' | 'until'>;

export const WAIT: Aim = { kind: 'wait', target: null };

const ON_THE_WARPATH: ReadonlySet<OrderKind> = new Set(['raid', 'besiege', 'hunt']);

function isStationary({ kind }: Aim): boolean {
  return kind === 'wait' || kind === 'besiege' || kind === 'ambush' || kind === 'guest';
}

export function isWarlike({ kind }: Aim): boolean {
  return ON_THE_WARPATH.has(kind);
}

/** An order to wait that is given without a word in the journal. */
export function waitingOrder(state: Campaign, reason: Cause['reason']): Order {
  return { kind: 'wait', target: null, since: state.turn, cause: because(state, reason) };
}

export function because(
  state: Campaign,
  reason: Cause['reason'],
  details: Pick<Cause, 'roll' | 'message' | 'sentOn'> = {},
): Cause {
  return { reason, day: state.turn, ...details };
}

export function destinationOf(state: Campaign, force: Force): Square | undefined {
  const { order } = force;
  if (isStationary(order)) return undefined;
  if (isFogged(state) && seeksForce(state, force)) return lastWordFor(state, force);
  return order.square ?? bodyById(state, order.target)?.square;
}

export function isHunting({ order }: Force, quarry?: Force): boolean {
  const hunts = order.kind === 'hunt' || order.kind === 'pursue';
  return hunts && (quarry === undefined || order.target === quarry.id);
}

export function huntOf(
  state: Campaign,
  quarry: Pick<Force, 'id'>,
  kind: 'hunt' | 'pursue' = 'hunt',
): Aim {
  return { kind, target: quarry.id, until: state.turn + state.scenario.figures.trailDays };
}

/** Its home if that stands; else the nearest village, or fort, or failing that settlement. So far as it knows. */
export function baseOf(state: Campaign, body: Body): Place | undefined {
  const home = isPlace(body) ? body : placeById(state, body.home);
  if (home?.status === 'standing') return home;
  const known = asKnownTo(state, body);
  const believedHome = placeById(known, home?.id ?? null);
  if (believedHome?.status === 'standing') return believedHome;
  const nearest = (kind: Place['kind']): Place | undefined =>
    nearestTo(known, body.square, standing(known, kind));
  if (sideOf(body) === 'nations') return nearest('village');
  return nearest('fort') ?? nearest('settlement');
}

export function homeward(state: Campaign, force: Body, kind: OrderKind = 'return'): Aim {
  const base = baseOf(state, force);
  return base ? { kind, target: base.id } : WAIT;
}

/** Changes an order with no word in the journal. */
export function setOrder(force: Force, order: Order): void {
  force.order = order;
  if (isStationary(order)) force.progress = 0;
  if (force.kind === 'warriors' && order.kind !== 'wait' && order.kind !== 'march') {
    force.hostile = isWarlike(order);
  }
}

export function giveOrder(
  umpire: Umpire,
  force: Force,
  aim: Aim & Pick<Order, 'follows'>,
  cause: Cause,
  setsOutWith: number | null = null,
): void {
  const wasBesieging = force.order.kind === 'besiege';
  const order = extended(aim, { since: umpire.state.turn, cause });
  setOrder(force, order);
  umpire.record({ type: 'ordered', subject: force.id, square: force.square, order, setsOutWith });
  if (wasBesieging) liftDesertedSiege(umpire, force.square);
}

/** Gives the order that follows from the last one, keeping its cause. */
export function followOn(umpire: Umpire, force: Force, aim: Aim, ended: Ending): void {
  const { kind, target, cause } = force.order;
  giveOrder(umpire, force, extended(aim, { follows: { kind, target, ended } }), cause);
}

export function liftDesertedSiege(umpire: Umpire, square: Square): void {
  const place = standingPlaceAt(umpire.state, square);
  const parties = forcesAt(umpire.state, square, 'nations');
  if (!place?.siege || parties.some((party) => party.order.kind === 'besiege')) return;
  place.siege = null;
  umpire.record({ type: 'siege-lifted', subject: place.id, square });
}
