import { choose, type Step } from '../../../engine';
import { distance } from '../../../terrain';
import type { Order } from '../model/events';
import type { Ambush, RuleContext } from '../model/state';
import { markOf } from './fire';
import {
  allowanceOf,
  CONTACT,
  firingLine,
  type Goals,
  intoCover,
  marchTo,
  rushAt,
  stepLeft,
} from './goals';
import { atParty, foeOf, isAtObjective, middleOf, rangeOf, standing } from './lookup';
import { setGoals } from './moves';

// Rule book: Moving.

export const BUTTONS: Record<Order, string> = {
  advance: 'Advance',
  fire: 'Halt and fire',
  cover: 'Take cover',
  close: 'Close in',
  hold: 'Stand fast',
};

export function goalsFor(state: Ambush, order: Order): Goals {
  const foe = foeOf(state);
  if (order === 'advance') return marchTo(state, state.scenario.objective.at);
  if (order === 'cover') return intoCover(state);
  if (!foe || order === 'hold') return new Map();
  return order === 'fire' ? firingLine(state, foe) : rushAt(state, foe);
}

/** How many would fire if they halted now, counting those who can step up to a shot. */
export function musketsOf(state: Ambush): number {
  const goals = goalsFor(state, 'fire');
  return standing(state).filter(
    (man) => stepLeft(state, man) >= 0 && markOf(state, goals.get(man) ?? man.at),
  ).length;
}

/** How many would fire on this group from where they are, if it were marked. */
export function musketsOn(state: Ambush, target: string): number {
  const marked = { ...state, target };
  return standing(state).filter(
    (man) => stepLeft(state, man) >= 0 && markOf(marked, man.at)?.id === target,
  ).length;
}

/** How many would reach the enemy if they closed in now. */
export function bladesOf(state: Ambush): number {
  const foe = foeOf(state);
  if (!foe || state.isPinned) return 0;
  // Most often nobody is near enough, and there is no need to find each man his place.
  const furthest = allowanceOf(state) + state.scenario.figures.rush + CONTACT + 0.1;
  if (standing(state).every(({ at }) => rangeOf(foe, at) > furthest)) return 0;
  const goals = rushAt(state, foe);
  return standing(state).filter((man) => rangeOf(foe, goals.get(man) ?? man.at) <= CONTACT).length;
}

/** Moves of daylight beyond those that the march itself needs. */
export function movesToSpare(state: Ambush): number {
  const { objective, figures } = state.scenario;
  const inches = distance(middleOf(state), objective.at) - objective.radius / 2;
  return figures.daylight - state.turn + 1 - Math.ceil(inches / figures.move);
}

/** The orders that make sense just now. The first is what the party does when left alone. */
export function ordersOpen(state: Ambush): Order[] {
  const foe = foeOf(state);
  const muskets = musketsOf(state);
  const halt = muskets > 0 ? 'fire' : 'hold';
  if (allowanceOf(state) < 0.1 && (state.isPinned || bladesOf(state) === 0)) return [halt];

  const open: Order[] = ['advance', halt];
  if (intoCover(state).size > 0) open.push('cover');
  if (!foe) return open;
  open.push('close');
  const men = standing(state).length;
  const isInTheWay = isAtObjective(state, foe.at) && isAtObjective(state, middleOf(state));
  let first: Order = 'advance';
  const isWorthFiring = 5 * muskets >= men && movesToSpare(state) > 1;
  const isOverwhelming = bladesOf(state) >= 3 * foe.figures;
  if (isWorthFiring && !isOverwhelming) first = 'fire';
  else if (isOverwhelming || isInTheWay) first = 'close';
  return [first, ...open.filter((order) => order !== first)];
}

export function giveOrder({ state, record }: RuleContext, order: Order, goals: Goals): void {
  if (order === 'close') state.target = foeOf(state)?.id ?? null;
  if (order !== 'fire' && order !== 'hold') state.isProne = false;
  state.order = order;
  setGoals(state, goals);
  record({ type: 'ordered', ...atParty(state), order });
}

/** Comes round again after each movement, until an order has been carried through. */
export function* takeOrders(context: RuleContext): Step {
  const { state, next } = context;
  if (state.men.some(({ goal }) => goal)) return next({ step: 'move' }, { step: 'orders' });
  if (state.order !== null) return next({ step: 'phase', phase: 'fire' });
  const open = ordersOpen(state);
  const options = open.map((id) => ({ id, text: BUTTONS[id] }));
  // With one order open and no targets to pick between, there is nothing to ask.
  const isForced = open.length === 1 && state.groups.length <= 1;
  const isWayClear = state.isUnderWay && state.standing === 'fire' && state.groups.length === 0;
  const isStanding = (state.standing === open[0] || isWayClear) && !state.hasOwnDice;
  // Nor is play stopped if the men can reach only one of those targets, or none.
  const isRoutine =
    open.length === 1 &&
    !state.hasOwnDice &&
    state.groups.filter(({ id }) => musketsOn(state, id) > 0).length <= 1;
  const order =
    state.isLeftAlone || isForced || isStanding
      ? (open[0] ?? 'hold')
      : yield* choose('orders', options, { ...atParty(state), ...(isRoutine && { isRoutine }) });
  if (order === 'fire' || order === 'advance') state.standing = order;
  else delete state.standing;
  if (order === 'advance') state.isUnderWay = true;
  else if (order === 'cover' || order === 'hold') delete state.isUnderWay;
  giveOrder(context, order, goalsFor(state, order));
  next({ step: 'orders' });
}
