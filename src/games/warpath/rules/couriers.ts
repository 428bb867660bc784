import { consult, type Step } from '../../../engine/questions';
import { PRINTED } from '../figures';
import { type Courier, GHQ } from '../pieces';
import type { Umpire } from '../state';
import type { TaskOf } from '../tasks';
import { hearAtSeat } from './commanders';
import { addressOf, isThreatTo, meetParties, removeCourier } from './dispatches';
import { bodyById, courierById, forceById, placeById } from './lookup';
import { gaitOf, impulsesFor, pointsIn, routesFor, travel } from './pace';
import { handInReport } from './reports';
import { turnAside } from './review';
import { receiveOrders } from './seat-orders';
import { regularCommanders } from './seniority';
import { isFogged } from './sight';
import { askTheWay } from './trails';

// Rule book: Alarms and couriers.

export function openRiding({ state, next }: Umpire): void {
  const of = impulsesFor(state.scenario.figures, state.couriers, () => PRINTED.courierSpeed);
  next({ step: 'riding-impulse', impulse: 1, of });
}

export function ridingImpulse({ state, next }: Umpire, task: TaskOf<'riding-impulse'>): void {
  const { step, impulse, of } = task;
  if (state.couriers.length === 0) return;
  const points = pointsIn(task) * PRINTED.courierSpeed;
  for (const { id } of state.couriers) next({ step: 'ride', courier: id, points });
  if (impulse < of) next({ step, impulse: impulse + 1, of });
}

export function ride(umpire: Umpire, task: TaskOf<'ride'>): void {
  const { state } = umpire;
  const courier = courierById(state, task.courier);
  if (!courier) return;
  askTheWay(state, courier);
  const address = addressOf(state, courier);
  if (address === undefined) return;
  const from = travel(routesFor(state, gaitOf(courier)), courier, address, task.points);
  if (from !== undefined) {
    umpire.record({ type: 'moved', subject: courier.id, square: courier.square, from });
    askTheWay(state, courier);
  }
  meetParties(umpire, courier);
  if (courier.square === addressOf(state, courier))
    umpire.next({ step: 'deliver', courier: courier.id });
}

/** Once for each hostile party met, whichever entered the other's square. */
export function* runGauntlet(umpire: Umpire, task: TaskOf<'gauntlet'>): Step {
  const { state } = umpire;
  const courier = courierById(state, task.courier);
  const party = forceById(state, task.force);
  if (!courier || !party || !isThreatTo(courier, party) || courier.met.includes(party.id)) return;

  const occasion = { subject: courier.id, square: courier.square };
  const { outcome } = yield* consult(state.scenario.tables.courier, {
    about: party.id,
    ...occasion,
  });

  const caught = outcome === 'caught';
  umpire.record({ type: 'courier-met', ...occasion, party: party.id, caught, to: courier.to });
  if (!caught) {
    courier.met.push(party.id);
    return;
  }
  removeCourier(state, courier);
  if (courier.to === GHQ && courier.message && state.request?.status === 'riding') {
    const closesOn = state.turn + state.scenario.figures.lostRequestDays;
    state.request = { status: 'lost', closesOn };
  }
}

function deliverDispatch(umpire: Umpire, courier: Courier): void {
  const { state } = umpire;
  if (courier.orders) receiveOrders(umpire, courier, courier.orders);
  else if (courier.to !== GHQ) handInReport(umpire, courier);
  else if (state.request && state.request.status !== 'lost')
    umpire.record({ type: 'ghq-already-asked', subject: GHQ, square: courier.square });
  else state.request = { status: 'delivered' };
}

export function deliver(umpire: Umpire, task: TaskOf<'deliver'>): void {
  const { state } = umpire;
  const courier = courierById(state, task.courier);
  if (!courier || courier.square !== addressOf(state, courier)) return;
  const { id, square, to, message } = courier;
  const commanders = regularCommanders(state);
  // In the fog he may only now find that his man is gone.
  if (message && to !== GHQ && !commanders.some((one) => one.id === to))
    return turnAside(umpire, courier, message);
  removeCourier(state, courier);
  if (!message) return deliverDispatch(umpire, courier);
  umpire.record({ type: 'delivered', subject: id, square, to, message });

  // A column in a fort takes a message before the garrison, though a far sender cannot know it is there.
  const isForFort = isFogged(state) && placeById(state, to) && to !== state.seat?.with;
  const commander = isForFort
    ? commanders.find((one) => one.square === square)
    : bodyById(state, to);
  if (!commander) {
    if (state.request?.status !== 'granted') state.request = { status: 'delivered' };
    return;
  }
  if (hearAtSeat(umpire, commander, message)) return;
  // Of several messages, the last counts.
  if (commander.inbox) {
    const earlier = commander.inbox;
    umpire.record({
      type: 'disregarded',
      subject: commander.id,
      square,
      why: 'superseded',
      message: earlier,
    });
  }
  commander.inbox = message;
}
