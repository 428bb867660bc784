import type { Square } from '../../../terrain/ground';
import { type Body, type Courier, type Directive, type Force, GHQ, type Message } from '../pieces';
import type { Campaign, Umpire } from '../state';
import { asKnownTo } from './belief';
import { bodyById, forceById, isColumn, nearestTo, placeById, sideOf } from './lookup';
import { regularCommanders } from './seniority';
import { isFogged } from './sight';

// Rule book: Alarms and couriers.

export function addressOf(state: Campaign, courier: Courier): Square | undefined {
  if (courier.to === GHQ) return state.scenario.entry;
  const address = bodyById(state, courier.to)?.square;
  const goesByHearsay = isFogged(state) && !placeById(state, courier.to);
  return goesByHearsay ? (courier.lastHeardAt ?? address) : (address ?? courier.lastHeardAt);
}

/** In the fog he looks first where his man is believed to be, or else picks up his tracks here. */
function setAddress(state: Campaign, courier: Courier, to: string): void {
  courier.to = to;
  delete courier.lastHeardAt;
  if (!isFogged(state) || to === GHQ || placeById(state, to)) return;
  courier.lastHeardAt = (forceById(asKnownTo(state, courier), to) ?? courier).square;
}

function mount(
  { state }: Umpire,
  { id: from, square }: Body,
  to: string,
  message: Message | null,
): Courier {
  const id = `courier-${++state.issued.couriers}`;
  const courier = { id, square, from, to, message, sentOn: state.turn, progress: 0, met: [] };
  state.couriers.push(courier);
  return courier;
}

export function sendCourier(
  umpire: Umpire,
  sender: Body,
  to: string,
  message: Message,
  forwarded = false,
): void {
  const courier = mount(umpire, sender, to, message);
  setAddress(umpire.state, courier, to);
  const { id, from, square } = courier;
  umpire.record({ type: 'courier-sent', subject: id, square, from, to, message, forwarded });
  meetParties(umpire, courier);
}

/** A courier to or from the player's seat: with his orders, his call on GHQ, or a report for him. */
export function dispatch(umpire: Umpire, sender: Body, to: string, orders?: Directive): Courier {
  const courier = mount(umpire, sender, to, null);
  const { id, from, square } = courier;
  if (orders) courier.orders = orders;
  if (sideOf(sender) === 'nations') courier.isRunner = true;
  umpire.record({ type: 'dispatched', subject: id, square, from, to, orders: orders ?? null });
  meetParties(umpire, courier);
  return courier;
}

/** Hostile parties catch couriers, and columns catch runners. */
export function isThreatTo(courier: Courier, force: Force): boolean {
  return force.square === courier.square && (courier.isRunner ? isColumn(force) : force.hostile);
}

/** Queues a test for each enemy in the courier's square that he has not yet met. */
export function meetParties(umpire: Umpire, courier: Courier): void {
  for (const party of umpire.state.forces) {
    if (isThreatTo(courier, party) && !courier.met.includes(party.id)) {
      umpire.next({ step: 'gauntlet', courier: courier.id, force: party.id });
    }
  }
}

/** To the nearest regular commander; with none left, to GHQ. */
export function callForHelp(umpire: Umpire, sender: Body, message: Message): void {
  const known = asKnownTo(umpire.state, sender);
  const commander = nearestTo(known, sender.square, regularCommanders(known));
  if (commander) sendCourier(umpire, sender, commander.id, message);
  else askGhq(umpire, sender, message);
}

export function askGhq(umpire: Umpire, sender: Body, message: Message): void {
  // The player cannot know whether another has asked, so his courier always rides.
  if (sender.id === umpire.state.seat?.with) return void dispatch(umpire, sender, GHQ);
  // Nor can anyone else in the fog. A second request is turned away when it arrives.
  if (isFogged(umpire.state)) return sendCourier(umpire, sender, GHQ, message);
  if (umpire.state.request) {
    umpire.record({ type: 'ghq-already-asked', subject: sender.id, square: sender.square });
    return;
  }
  umpire.state.request = { status: 'riding' };
  sendCourier(umpire, sender, GHQ, message);
}

/** For a courier whose man is gone: another commander, else GHQ, else his errand is over. */
export function redirect(umpire: Umpire, courier: Courier, commander: Body | undefined): void {
  const { state } = umpire;
  const to = commander?.id ?? (state.request && !isFogged(state) ? null : GHQ);
  if (to === null) removeCourier(state, courier);
  else setAddress(state, courier, to);
  if (to === GHQ && !isFogged(state)) state.request = { status: 'riding' };
  umpire.record({ type: 'courier-turned', subject: courier.id, square: courier.square, to });
}

export function removeCourier(state: Campaign, courier: Courier): void {
  state.couriers.splice(state.couriers.indexOf(courier), 1);
}
