import type { Square } from '../../../terrain/ground';
import { type Body, type Courier, GHQ, type Message } from '../pieces';
import type { Campaign, Umpire } from '../state';
import { bodyById, forcesAt, nearestTo } from './lookup';
import { regularCommanders } from './seniority';

export function addressOf(state: Campaign, courier: Courier): Square | undefined {
  return courier.to === GHQ ? state.scenario.entry : bodyById(state, courier.to)?.square;
}

export function sendCourier(
  umpire: Umpire,
  sender: Body,
  to: string,
  message: Message,
  forwarded = false,
): void {
  const { state } = umpire;
  const { id: from, square } = sender;
  const id = `courier-${++state.issued.couriers}`;
  const courier = { id, square, from, to, message, sentOn: state.turn, progress: 0, met: [] };
  state.couriers.push(courier);
  umpire.record({ type: 'courier-sent', subject: id, square, from, to, message, forwarded });
  meetParties(umpire, courier);
}

/** Queues a test for each hostile party in the courier's square that he has not yet met. */
export function meetParties(umpire: Umpire, courier: Courier): void {
  for (const party of forcesAt(umpire.state, courier.square, 'nations')) {
    if (party.hostile && !courier.met.includes(party.id)) {
      umpire.next({ step: 'gauntlet', courier: courier.id, force: party.id });
    }
  }
}

/** To the nearest regular commander; with none left, to GHQ. */
export function callForHelp(umpire: Umpire, sender: Body, message: Message): void {
  const commander = nearestTo(umpire.state, sender.square, regularCommanders(umpire.state));
  if (commander) sendCourier(umpire, sender, commander.id, message);
  else askGhq(umpire, sender, message);
}

export function askGhq(umpire: Umpire, sender: Body, message: Message): void {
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
  const to = commander?.id ?? (state.request ? null : GHQ);
  if (to === null) removeCourier(state, courier);
  else courier.to = to;
  if (to === GHQ) state.request = { status: 'riding' };
  umpire.record({ type: 'courier-turned', subject: courier.id, square: courier.square, to });
}

export function removeCourier(state: Campaign, courier: Courier): void {
  state.couriers.splice(state.couriers.indexOf(courier), 1);
}
