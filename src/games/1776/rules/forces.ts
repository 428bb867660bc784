import { AREAS, locationOf, placeName } from '../model/chart';
import type { Chore } from '../model/events';
import { GARRISON } from '../model/figures';
import { type Force, newForce } from '../model/pieces';
import type { RuleContext, War } from '../model/state';
import {
  cheapest,
  countOf,
  KINDS,
  kindsOf,
  minus,
  only,
  plus,
  strengthOf,
  UNIT_NAMES,
  type Units,
} from '../model/units';
import { concerning, foeOf, forceOf, forcesOf, isOnChart, partyOf, sideOf } from './lookup';

// Rule book: The month; American movement.
// Forming, joining and removing forces, with what the player must then do on the board.

export function instruct(
  { state, record }: RuleContext,
  deed: Chore['deed'],
  force: Force,
  units: Units = force.units,
  to?: Force,
): void {
  if (countOf(units) === 0) return;
  const { who, ...where } = concerning(force);
  const chore = {
    deed,
    who,
    units: { ...units },
    isEntrenched: force.isEntrenched,
    ...(to && { to: partyOf(to) }),
  };
  // A stand-in has no board to keep.
  if (!state.hasStandIn) state.chores.push(structuredClone(chore));
  record({ type: 'chore', ...where, ...chore });
}

export function form(state: War, role: Force['role'], at: string, units: Units): Force {
  do state.formed++;
  while (forceOf(state, `force-${state.formed}`));
  const force = newForce(`force-${state.formed}`, role, at, units);
  state.forces.push(force);
  return force;
}

export function disengage(state: War, british: Force): void {
  for (const force of state.forces) {
    if (force.foe === british.id) Object.assign(force, { foe: null, isAttacking: false });
  }
}

export function disband(state: War, force: Force): void {
  state.forces = state.forces.filter((other) => other !== force);
  disengage(state, force);
}

export function absorb(state: War, host: Force, guest: Force): void {
  host.units = plus(host.units, guest.units);
  if (host.units.F) host.units.F = 1;
  for (const force of state.forces) if (force.foe === guest.id) force.foe = host.id;
  disband(state, guest);
}

export function lose(state: War, force: Force, units: Units): void {
  state.ledger[sideOf(force)].lost += strengthOf(units);
  force.units = minus(force.units, units);
}

/** One army in each area: the strongest, unless there is one already. The rest are detachments. */
export function organise(state: War): void {
  for (const area of AREAS) {
    const inField = state.forces.filter(
      ({ role, at }) => (role === 'army' || role === 'detachment') && locationOf(at).area === area,
    );
    const rank = ({ role, units }: Force): number =>
      strengthOf(units) + (role === 'army' ? 1e9 : 0);
    const [army] = inField.toSorted((a, b) => rank(b) - rank(a));
    for (const force of inField) force.role = force === army ? 'army' : 'detachment';
  }
}

/** What an army would leave in its fort: 5 SP, or half if it has under 10, and the magazines. */
export function garrisonFrom({ units }: Force): Units {
  if (!units.F) return {};
  const strength = Math.min(GARRISON, Math.max(1, Math.floor(strengthOf(units) / 2)));
  return plus(cheapest(units, strength), only(units, ['F', 'M']));
}

/** It cannot leave without abandoning its fort. */
export function isFortBound(force: Force): boolean {
  return force.role === 'garrison' || strengthOf(garrisonFrom(force)) === strengthOf(force.units);
}

export function leaveGarrison(state: War, army: Force): Force | undefined {
  const units = garrisonFrom(army);
  if (!units.F) return undefined;
  army.units = minus(army.units, units);
  return Object.assign(form(state, 'garrison', army.at, units), {
    isInField: army.isInField,
    isEntrenched: army.isEntrenched,
    foe: foeOf(state, army)?.id ?? null,
  });
}

/** Gives the garrison that it leaves, if any. */
export function evade(context: RuleContext, army: Force): Force | undefined {
  context.record({ type: 'evaded', ...concerning(army), garrison: strengthOf(garrisonFrom(army)) });
  const garrison = leaveGarrison(context.state, army);
  instruct(context, 'lift', army);
  const off = {
    isInField: false,
    isEntrenched: false,
    foe: null,
    isAttacking: false,
    hasMoved: false,
  };
  Object.assign(army, off, { at: locationOf(army.at).id });
  return garrison;
}

/** An army that comes to a hex takes in the Americans who are there, with their fort and entrenchment. */
export function takeInGarrison(state: War, army: Force): void {
  const there = forcesOf(state, 'american').find(
    (other) =>
      other !== army &&
      other.at === army.at &&
      other.isInField === army.isInField &&
      (!army.isInField || (army.foe !== null && other.foe === army.foe)),
  );
  if (!there) return;
  if (there.role === 'army') army.role = 'army';
  army.isEntrenched ||= there.isEntrenched;
  absorb(state, army, there);
}

/** Scouts in Canada roll by the area from which an army came. */
export function relocate(force: Force, to: string): void {
  const { area } = locationOf(force.at);
  if (locationOf(to).area !== area) force.cameFrom = area;
  force.at = to;
}

/** What a round came to on the board. */
export interface Outcome {
  british: Units;
  american: Units;
  isOver: boolean;
  hasRetreated: boolean;
}

/** Why there could be no such force, if there could not. */
export function faultInForce(force: Force): string | undefined {
  const { units, role, at } = force;
  const side = sideOf(force);
  const foreign = KINDS.find((kind) => units[kind] && !kindsOf(side).includes(kind));
  if (foreign) return `the ${placeName(side)} side has no ${UNIT_NAMES[foreign][1]}`;
  if ((units.F ?? 0) > 1) return 'a hex holds only one fort';
  if (isOnChart(force)) {
    if (role === 'british') return 'the British are never on the off-board chart';
    if (role === 'garrison' || units.F)
      return 'a fort and its garrison stand on the board, not on the chart';
  }
  if (role === 'garrison' && !units.F) return `a garrison needs a fort at ${placeName(at)}`;
  if (side === 'american' && strengthOf(units) === 0)
    return 'an American force needs at least 1 SP';
  return countOf(units) === 0 ? 'a force needs at least one counter' : undefined;
}
