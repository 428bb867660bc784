import { NOWHERE, Refusal } from '../../../engine';
import { LOCATIONS, placeName, TOWNS } from '../model/chart';
import { MOST_FORCES } from '../model/figures';
import { type Force, newForce } from '../model/pieces';
import type { RuleContext, War } from '../model/state';
import {
  countOf,
  KINDS,
  MOST_UNITS,
  plus,
  strengthOf,
  UNIT_NAMES,
  type Units,
} from '../model/units';
import { march, type Move } from './british';
import { takeUnguarded } from './captures';
import { disband, disengage, faultInForce, form, organise, relocate } from './forces';
import { concerning, forceOf, isOnChart, sideOf } from './lookup';
import { pairOf } from './priorities';

export type Particulars = Pick<Force, 'role' | 'at' | 'isInField' | 'isEntrenched' | 'units'>;
export type Conditions = Pick<War, 'isWinter' | 'frenchFleet' | 'hasNavy'>;

export type WarCommand =
  | ({ type: 'move'; force: string } & Move)
  /** With no force, it adds one. */
  | ({ type: 'correct'; force: string | null } & Particulars)
  | { type: 'remove'; force: string }
  | ({ type: 'conditions' } & Conditions)
  | { type: 'reach'; towns: [string, string]; isWithin: boolean }
  | { type: 'stand-in'; isOn: boolean };

function named(state: War, id: string): Force {
  const force = forceOf(state, id);
  if (!force) throw new Refusal('That force is no longer in play.');
  return force;
}

export function checkCounts(units: Units, most: Units | undefined): void {
  for (const kind of KINDS) {
    const [count, limit] = [units[kind] ?? 0, most ? (most[kind] ?? 0) : MOST_UNITS];
    if (!Number.isInteger(count) || count < 0 || count > limit) {
      throw new Refusal(
        `The number of ${UNIT_NAMES[kind][1]} must be a whole number from 0 to ${limit}.`,
      );
    }
  }
}

function checkRoom({ forces }: War): void {
  if (forces.length >= MOST_FORCES)
    throw new Refusal(`There can be at most ${MOST_FORCES} forces.`);
}

function move(context: RuleContext, order: Move & { force: string }): void {
  const { state } = context;
  const [force, target] = [named(state, order.force), forceOf(state, order.to)];
  if (force.role !== 'british')
    throw new Refusal('The Americans move themselves. Correct the force instead.');
  if (target ? target.role === 'british' || isOnChart(target) : !TOWNS.includes(order.to)) {
    throw new Refusal(
      'The British move to a town, or into the hex of Americans on the board. An army on the chart cannot be attacked.',
    );
  }
  checkCounts(order.units, force.units);
  if (countOf(order.units) === 0) throw new Refusal('Choose at least one counter to move.');
  if (order.units.F) throw new Refusal('A fort cannot move.');
  if (countOf(order.units) < countOf(force.units)) checkRoom(state);
  const checks = march(context, force, { ...order, units: plus(order.units) });
  // The check comes at once, since the player may move on if the army evades.
  const moving = state.queue.findIndex(({ step }) => step === 'british-move');
  if (moving >= 0) state.queue.splice(moving, 0, ...checks);
}

function account({ ledger }: War, force: Force, change: number): void {
  ledger[sideOf(force)][change > 0 ? 'raised' : 'struck'] += Math.abs(change);
}

function correct(context: RuleContext, order: Particulars & { force: string | null }): void {
  const { state, record } = context;
  const standing = order.force === null ? undefined : named(state, order.force);
  const { role, at } = order;
  if (!standing) checkRoom(state);
  if (![...TOWNS, ...LOCATIONS].includes(at)) throw new Refusal(`There is no place “${at}”.`);
  if (standing && sideOf(standing) !== sideOf(order))
    throw new Refusal('A force cannot change sides.');
  checkCounts(order.units, undefined);
  const isOnBoard = !isOnChart(order);
  const wanted = {
    role,
    at,
    units: plus(order.units),
    isInField: isOnBoard && order.isInField,
    isEntrenched: isOnBoard && order.isEntrenched,
  };
  const fault = faultInForce({ ...newForce('new', role, at, {}), ...wanted });
  if (fault !== undefined) throw new Refusal(`That cannot be: ${fault}.`);
  const others = state.forces.filter(
    (other) =>
      isOnBoard && !wanted.isInField && other !== standing && other.at === at && !other.isInField,
  );
  const isTaken = others.some((other) => sideOf(other) === sideOf(order));
  if (isTaken && (standing?.at !== at || standing.isInField)) {
    throw new Refusal(
      `That side already has a force in ${placeName(at)}. Add the counters to that one.`,
    );
  }
  if (wanted.units.F && others.some(({ units }) => units.F))
    throw new Refusal(`${placeName(at)} already has a fort, and a hex holds only one.`);
  const force = standing ?? form(state, role, at, {});
  if (force.at !== at || force.isInField !== wanted.isInField) {
    // Its battle does not go with it, even into a hex with other British.
    state.queue = state.queue.filter((task) => !('round' in task && task.force === force.id));
    disengage(state, force);
    relocate(force, at);
    Object.assign(force, { foe: null, isAttacking: false });
  }
  account(state, force, strengthOf(wanted.units) - strengthOf(force.units));
  Object.assign(force, wanted);
  organise(state);
  record({ type: 'corrected', ...concerning(force), units: { ...force.units } });
  takeUnguarded(context);
}

function remove({ state, record }: RuleContext, force: Force): void {
  account(state, force, -strengthOf(force.units));
  record({ type: 'corrected', ...concerning(force), units: {} });
  disband(state, force);
  organise(state);
}

function setConditions(
  { state, record }: RuleContext,
  { isWinter, frenchFleet, hasNavy }: Conditions,
): void {
  if (frenchFleet !== null && !LOCATIONS.includes(frenchFleet))
    throw new Refusal(`There is no location “${frenchFleet}”.`);
  Object.assign(state, { isWinter, frenchFleet, hasNavy });
  record({ type: 'conditions', ...NOWHERE, isWinter, frenchFleet });
}

export function obey(context: RuleContext, command: WarCommand): void {
  const { state } = context;
  if (state.queue.length === 0) throw new Refusal('The campaign is over.');
  switch (command.type) {
    case 'move':
      return move(context, command);
    case 'correct':
      return correct(context, command);
    case 'remove':
      return remove(context, named(state, command.force));
    case 'conditions':
      return setConditions(context, command);
    case 'reach':
      if (!command.towns.every((town) => TOWNS.includes(town)))
        throw new Refusal('A move is measured between two towns.');
      state.reach[pairOf(...command.towns)] = command.isWithin;
      return;
    default:
      if (state.hasStandIn !== command.isOn)
        context.record({ type: 'stand-in', ...NOWHERE, isOn: command.isOn });
      // The stand-in only guessed at distances, so the player is asked afresh.
      if (state.hasStandIn && !command.isOn) state.reach = {};
      state.hasStandIn = command.isOn;
  }
}
