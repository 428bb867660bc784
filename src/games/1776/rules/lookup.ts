import type { Occasion, Table } from '../../../engine';
import { type Area, locationOf, LOCATIONS } from '../model/chart';
import type { Party } from '../model/events';
import { BOXES, SITES } from '../model/gazetteer';
import type { Force } from '../model/pieces';
import type { War } from '../model/state';
import { plus, type Side, strengthOf, type Units } from '../model/units';

const SQUARES: Record<string, { square: number }> = { ...SITES, ...BOXES };
const TOWN_SITES: Record<string, { lat: number; lon: number }> = SITES;
/** Miles to a degree, at the middle of the colonies. */
const DEGREE = { lat: 69, lon: 53 };

export function squareOf(place: string): number {
  return SQUARES[place]?.square ?? 0;
}

export function milesBetween(one: string, other: string): number {
  const [a, b] = [TOWN_SITES[one], TOWN_SITES[other]];
  if (!a || !b) return Infinity;
  const [north, east] = [(a.lat - b.lat) * DEGREE.lat, (a.lon - b.lon) * DEGREE.lon];
  return Math.sqrt(north * north + east * east);
}

export function tableOf({ scenario }: War, id: string): Table {
  const table = scenario.tables[id];
  if (!table) throw new Error(`There is no table “${id}”.`);
  return table;
}

export function sideOf({ role }: Pick<Force, 'role'>): Side {
  return role === 'british' ? 'british' : 'american';
}

export function isOnChart({ at }: Pick<Force, 'at'>): boolean {
  return LOCATIONS.includes(at);
}

export function forceOf({ forces }: War, id: string | null): Force | undefined {
  return forces.find((force) => force.id === id);
}

export function forcesOf({ forces }: War, side: Side): Force[] {
  return forces.filter((force) => sideOf(force) === side);
}

/** Those with troops: a fleet or an empty fort holds nothing. */
export function britishTroops(state: War): Force[] {
  return forcesOf(state, 'british').filter(({ units }) => strengthOf(units) > 0);
}

export function unitsOf(forces: readonly Force[]): Units {
  return plus(...forces.map(({ units }) => units));
}

export function strengthOfSide(state: War, side: Side): number {
  return strengthOf(unitsOf(forcesOf(state, side)));
}

export function inTown(state: War, side: Side, town: string): Force | undefined {
  return state.forces.find(
    (force) =>
      force.at === town &&
      !force.isInField &&
      sideOf(force) === side &&
      strengthOf(force.units) > 0,
  );
}

export function armyIn({ forces }: War, area: Area): Force | undefined {
  return forces.find(({ role, at }) => role === 'army' && locationOf(at).area === area);
}

/** A town is one hex. The field near it is many, so there the two must have met. */
export function sharesHex(american: Force, british: Force): boolean {
  return (
    american.at === british.at &&
    american.isInField === british.isInField &&
    (!american.isInField || american.foe === british.id)
  );
}

/** The British troops whom an American has to reckon with in his hex. */
export function foeOf(state: War, force: Force): Force | undefined {
  return britishTroops(state).find((british) => sharesHex(force, british));
}

export function hasFort({ forces }: War, town: string): boolean {
  return forces.some(({ at, isInField, units }) => at === town && !isInField && units.F);
}

export function partyOf({ role, at, isInField }: Party): Party {
  return { role, at, isInField };
}

export function about({ id, at }: Force): { subject: string; square: number } {
  return { subject: id, square: squareOf(at) };
}

/** How every event about a force begins. */
export function concerning(force: Force): { subject: string; square: number; who: Party } {
  return { ...about(force), who: partyOf(force) };
}

export function inPassing(force: Force): Occasion {
  return { ...about(force), isRoutine: true };
}
