import { retelling } from '../../../engine';
import type { WarsEntry } from '../model/events';
import { MOVES_A_QUARTER } from '../model/figures';
import type { World } from '../model/state';

const LEVEL_NAMES = [
  'good allies',
  'fair allies',
  'neutral',
  'neutral',
  'unfriendly',
  'provocative',
  'at war',
];
const SEASONS = ['Spring', 'Summer', 'Autumn', 'Winter'];

export function levelName(level: number): string {
  return LEVEL_NAMES[level - 1] ?? '';
}

export function figure(men: number): string {
  return String(men).replace(/\B(?=(\d{3})+$)/g, ',');
}

export function dateOf({ scenario }: World, turn: number): string {
  const quarter = Math.floor(Math.max(0, turn - 1) / MOVES_A_QUARTER[scenario.move]);
  return `${SEASONS[quarter % 4]}, year ${Math.floor(quarter / 4) + 1}`;
}

/** A country, a town, or an army without its country. */
export function shortName({ countries, armyList, scenario }: World, id: string | null): string {
  const named = (list: { id: string; name: string }[]): string | undefined =>
    list.find((one) => one.id === id)?.name;
  return named(countries) ?? named(scenario.continent.towns) ?? named(armyList) ?? 'somebody';
}

/** For a counter: "12th" for the 12th Army, "Nor" for the Army of the North. */
export function tagOf(name: string): string {
  const word = name.split(/\s+/).find((one) => !/^(the|army|of)$/i.test(one)) ?? name;
  return /^\d{1,2}(st|nd|rd|th)$/.test(word) ? word : Array.from(word).slice(0, 3).join('');
}

export function whose(state: World, country: string | null): string {
  return country === state.scenario.player ? 'your' : `${shortName(state, country)}’s`;
}

export function nameOf(state: World, id: string | null): string {
  const army = state.armyList.find((one) => one.id === id);
  return army ? `${whose(state, army.country)} ${army.name}` : shortName(state, id);
}

/** In a battle, a town stands for its garrison. */
export function nameOfBody(state: World, id: string | null): string {
  return state.towns.some((town) => town.id === id)
    ? `the garrison of ${nameOf(state, id)}`
    : nameOf(state, id);
}

const renamingsIn = retelling<WarsEntry>(() => (entry, renamings) => {
  if (entry.type === 'renamed') renamings.push(entry);
});

/** The world, with its countries and armies called what they were called at an entry. */
export function namedAsAt(state: World, journal: readonly WarsEntry[], entry: WarsEntry): World {
  const isAnyRenamed = renamingsIn(journal, journal.length).told > 0;
  const place = isAnyRenamed ? journal.lastIndexOf(entry) : -1;
  if (place < 0) return state;
  const { journal: renamings, told } = renamingsIn(journal, place);
  const since = renamings.slice(told).filter((later) => later.type === 'renamed');
  const asItWas = <Named extends { id: string; name: string }>(named: Named): Named => {
    const next = since.find(({ subject }) => subject === named.id);
    return next ? { ...named, name: next.was } : named;
  };
  return {
    ...state,
    countries: state.countries.map(asItWas),
    armyList: state.armyList.map(asItWas),
  };
}
