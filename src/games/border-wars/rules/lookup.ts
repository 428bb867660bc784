import { memoize, sumOf } from '../../../engine';
import type { Continent } from '../model/continent';
import { MOVES_A_QUARTER } from '../model/figures';
import type { Army, Country, Relation, Town, War } from '../model/pieces';
import type { World } from '../model/state';

type Site = Continent['towns'][number];

function found<Item>(item: Item | undefined, id: string): Item {
  if (item === undefined) throw new Error(`There is no “${id}” on this continent.`);
  return item;
}

/** The state lists its towns in the continent's order. */
const placesIn = memoize((sites: Site[]) => new Map(sites.map(({ id }, index) => [id, index])));

function placeOf({ continent }: World['scenario'], id: string): number {
  return placesIn(continent.towns).get(id) ?? -1;
}

export function townOf({ towns, scenario }: World, id: string): Town {
  return found(towns[placeOf(scenario, id)], id);
}

/** What never changes about a town: its name, its square, whether it was built a capital. */
export function siteOf({ scenario }: World, id: string): Site {
  return found(scenario.continent.towns[placeOf(scenario, id)], id);
}

export function countryOf({ countries }: World, id: string): Country {
  return found(
    countries.find((country) => country.id === id),
    id,
  );
}

export function armyOf({ armies }: World, id: string | null): Army | undefined {
  return armies.find((army) => army.id === id);
}

export function capitalOf({ scenario }: World, country: string): Site {
  return found(
    scenario.continent.towns.find((town) => town.isCapital && town.country === country),
    country,
  );
}

/** A conquered country's capital is a town like any other. */
export function isCapital(state: World, { id, owner }: Town): boolean {
  return capitalOf(state, owner).id === id;
}

export function relationOf({ relations }: World, a: string, b: string): Relation {
  return found(
    relations.find(({ between }) => between.includes(a) && between.includes(b)),
    `${a} and ${b}`,
  );
}

export function standingCountries({ countries }: World): Country[] {
  return countries.filter(({ fellTo }) => fellTo === null);
}

export function isStanding(state: World, country: string): boolean {
  return countryOf(state, country).fellTo === null;
}

export function townsOf({ towns }: World, country: string): Town[] {
  return towns.filter(({ owner }) => owner === country);
}

export function armiesOf({ armies }: World, country: string): Army[] {
  return armies.filter((army) => army.country === country);
}

export function strengthOf(armies: Army[]): number {
  return sumOf(armies, ({ men, support }) => men + support);
}

/** In the field and in garrison. */
export function menOf(state: World, country: string): number {
  const held = state.towns.filter(({ holder }) => holder === country);
  return strengthOf(armiesOf(state, country)) + sumOf(held, ({ garrison }) => garrison);
}

export function warBy({ wars }: World, attacker: string): War | undefined {
  return wars.find((war) => war.attacker === attacker);
}

export function warOn({ wars }: World, defender: string): War | undefined {
  return wars.find((war) => war.defender === defender);
}

export function warsOf({ wars }: World, country: string): War[] {
  return wars.filter(({ attacker, defender }) => attacker === country || defender === country);
}

export function areAtWar(state: World, a: string, b: string): boolean {
  return warBy(state, a)?.defender === b || warBy(state, b)?.defender === a;
}

/** An army that is leaving neither fights nor is fought. */
export function standingAt({ armies }: World, town: string): Army[] {
  return armies.filter((army) => army.town === town && army.order.kind !== 'retreat');
}

export function enemiesAt(state: World, town: string, country: string): Army[] {
  return standingAt(state, town).filter((army) => areAtWar(state, army.country, country));
}

/** Those that are in the defender's country, or on their way there. */
export function invadersIn(state: World, { attacker, defender }: War): Army[] {
  return armiesOf(state, attacker).filter(({ town, order: { kind, target } }) => {
    const goal = kind === 'attack' ? armyOf(state, target)?.town : target;
    return (
      kind !== 'retreat' && [town, goal].some((id) => id && townOf(state, id).owner === defender)
    );
  });
}

export function isInvading(state: World, army: Army): boolean {
  const war = warBy(state, army.country);
  return war !== undefined && invadersIn(state, war).includes(army);
}

export function isAfar({ scenario }: World, ...countries: string[]): boolean {
  return !countries.includes(scenario.player);
}

/** Whether neither this country nor an enemy of it is the player's. */
export function isAfarFrom(state: World, country: string): boolean {
  return isAfar(state, country) && !areAtWar(state, country, state.scenario.player);
}

export function atTown(
  state: World,
  subject: string,
  town: string,
): { subject: string; square: number } {
  return { subject, square: siteOf(state, town).square };
}

export function atCapital(state: World, country: string): { subject: string; square: number } {
  return { subject: country, square: capitalOf(state, country).square };
}

export function lastMove({ scenario }: World): number {
  return scenario.years * 4 * MOVES_A_QUARTER[scenario.move];
}

export function colourOf({ scenario }: World, country: string): string {
  return scenario.continent.countries.find(({ id }) => id === country)?.colour ?? '#555';
}
