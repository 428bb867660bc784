import type { Force } from '../model/pieces';
import type { RuleContext } from '../model/state';
import { countOf, minus, only, plus, STORES, strengthOf } from '../model/units';
import { disband, disengage, instruct, organise } from './forces';
import { concerning, foeOf, forcesOf, isOnChart, sharesHex, sideOf } from './lookup';

// Rule book: Battles; Contact and raids.
// What becomes of stores and forts that have no troops with them.

/** A captor on the board is in the force's hex. Only raiders are on the chart, and they take no fort. */
function capture(context: RuleContext, force: Force, captor: Force | undefined): void {
  const { state } = context;
  const isAtHand = captor !== undefined && !isOnChart(captor);
  const isAmerican = sideOf(force) === 'american';
  const taken = only(force.units, isAtHand || isAmerican ? [...STORES, 'F'] : STORES);
  if (isAtHand) instruct(context, 'change-hands', force, taken, captor);
  else instruct(context, 'captured', force, taken);
  force.units = minus(force.units, taken);
  if (captor) captor.units = plus(captor.units, captor.units.F ? minus(taken, { F: 1 }) : taken);
  if (countOf(force.units) === 0) disband(state, force);
}

/** A force that has lost its last troops loses its stores, and to a captor in its hex, its fort too. */
export function settle(context: RuleContext, force: Force, captor: Force | undefined): void {
  if (strengthOf(force.units) > 0) return;
  context.record({ type: 'destroyed', ...concerning(force) });
  force.isEntrenched = false;
  capture(context, force, captor);
  disengage(context.state, force);
  organise(context.state);
}

/** Americans take any fort or stores in their hex that no British troops hold. Ships ride at anchor. */
export function takeUnguarded(context: RuleContext): void {
  const { state } = context;
  for (const british of forcesOf(state, 'british')) {
    if (strengthOf(british.units) > 0) continue;
    const captor = forcesOf(state, 'american').find((one) => sharesHex(one, british));
    if (captor && !foeOf(state, captor)) capture(context, british, captor);
    disengage(state, british);
  }
}
