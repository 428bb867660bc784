import type { Chore } from '../events';
import { GARRISON } from '../figures';
import { AREAS, locationOf } from '../parts/chart';
import { cheapest, countOf, minus, only, plus, strengthOf, type Units } from '../parts/units';
import { type Force, newForce } from '../pieces';
import type { Umpire, War } from '../state';
import { concerning, foeOf, forceOf, forcesOf, partyOf, sideOf } from './lookup';

// Rule book: The month; American movement.
// Forming, joining and removing forces, with what the player must then do on his board.

export function instruct(
  { state, record }: Umpire,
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
export function evade(umpire: Umpire, army: Force): Force | undefined {
  umpire.record({ type: 'evaded', ...concerning(army), garrison: strengthOf(garrisonFrom(army)) });
  const garrison = leaveGarrison(umpire.state, army);
  instruct(umpire, 'lift', army);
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
