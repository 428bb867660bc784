import { Refusal } from '../../../engine';
import { distance, type Point } from '../../../terrain';
import type { Action, Man, Plan } from '../model/pieces';
import { type ManId, personOf } from '../model/roster';
import { ABILITIES, type Ability, BEST } from '../model/sheet';
import type { Flight, RuleContext } from '../model/state';
import { awaitingOrders } from './council';
import { isInRiver, limited } from './ground';
import { actionsOpen, approachFor, flightOf, isOutOfReach } from './plans';

// Rule book: Your men.

/** In inches: men this near their leader keep their places beside him. */
export const COMPANY = 8;

export type FlightCommand =
  | { type: 'steer'; men: ManId[]; isSteered: boolean }
  /** With his group, the other steered men of it go the same way. */
  | { type: 'move'; man: ManId; to: Point; withGroup: boolean }
  | { type: 'action'; man: ManId; action: Action }
  | { type: 'ability'; man: ManId; ability: Ability; value: number };

function underOrders(state: Flight, id: ManId): { man: Man; plan: Plan } {
  const man = awaitingOrders(state).find((other) => other.id === id);
  if (!man?.plan || state.queue[0]?.step !== 'council') {
    throw new Refusal('Orders go to a man whom you steer, when play stops for his move.');
  }
  return { man, plan: man.plan };
}

/** The others of his group who are waiting for orders, and have a move to make. */
export function followersOf(state: Flight, leader: Man): Man[] {
  const { group } = personOf(leader.id);
  return awaitingOrders(state).filter(
    (man) => man !== leader && man.plan?.allowance && personOf(man.id).group === group,
  );
}

function send(state: Flight, man: Man, plan: Plan, to: Point): void {
  plan.to = limited(state.scenario.field, man.at, to, plan.allowance);
  plan.isOrdered = true;
  if (isOutOfReach(state, man, plan)) plan.action = 'none';
}

function orderMove(state: Flight, id: ManId, to: Point, withGroup: boolean): void {
  const { field } = state.scenario;
  const { man: leader, plan: his } = underOrders(state, id);
  if (!Number.isFinite(to.x + to.y)) throw new Refusal('That is no place on the table.');
  if (his.allowance === 0) return;
  send(state, leader, his, to);
  const way = { x: his.to.x - leader.at.x, y: his.to.y - leader.at.y };
  const endsWet = isInRiver(field, his.to);
  // The water's edge ends his move, but is no reason for the others to go slowly.
  const whole =
    endsWet && !isInRiver(field, leader.at) ? distance(leader.at, his.to) : his.allowance;
  for (const man of withGroup ? followersOf(state, leader) : []) {
    const { at, plan } = man;
    if (!plan) continue;
    const isBeside = !endsWet && distance(at, leader.at) <= COMPANY;
    const times = isBeside ? 1 : plan.allowance / whole;
    send(state, man, plan, { x: at.x + way.x * times, y: at.y + way.y * times });
  }
}

function orderAction(state: Flight, id: ManId, action: Action): void {
  const { man, plan } = underOrders(state, id);
  if (!actionsOpen(state, man, plan.allowance).includes(action)) {
    throw new Refusal(`${personOf(id).surname} cannot do that this turn.`);
  }
  const approach = approachFor(state, man, action, plan.allowance);
  plan.action = action;
  if (approach) Object.assign(plan, { to: approach, isOrdered: false });
  else if (!plan.isOrdered) plan.to = flightOf(state, man, plan.allowance);
}

function setAbility({ men }: Flight, id: ManId, ability: Ability, value: number): void {
  if (!Number.isInteger(value) || value < 0 || value > BEST) {
    throw new Refusal(`${ABILITIES[ability].name} takes a whole number from 0 to ${BEST}.`);
  }
  for (const man of men) if (man.id === id) man.sheet[ability] = value;
}

export function obey(context: RuleContext, command: FlightCommand): void {
  const { state } = context;
  if (state.queue.length === 0) throw new Refusal('The flight is over.');
  switch (command.type) {
    case 'steer':
      for (const man of state.men) {
        if (command.men.includes(man.id)) man.isSteered = command.isSteered;
      }
      state.isPressingOn = false;
      return;
    case 'move':
      return orderMove(state, command.man, command.to, command.withGroup);
    case 'action':
      return orderAction(state, command.man, command.action);
    case 'ability':
      return setAbility(state, command.man, command.ability, command.value);
  }
}
