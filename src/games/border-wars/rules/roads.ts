import { memoize } from '../../../engine';
import type { Road } from '../model/continent';
import type { Army, Town } from '../model/pieces';
import type { World } from '../model/state';
import { enemiesAt, townOf, townsOf, warBy } from './lookup';

// Rule book: Marches, battles and the end.

/** An army goes up to two towns out of its way to pass an enemy that it is not seeking. */
const DETOUR = 2.5;

const linksOf = memoize((roads: Road[]) => {
  const links = new Map<string, string[]>();
  const link = (from: string, to: string): unknown =>
    links.set(from, [...(links.get(from) ?? []), to]);
  for (const { ends } of roads) {
    link(ends[0], ends[1]);
    link(ends[1], ends[0]);
  }
  return links;
});

export function townsNextTo(state: World, id: string): Town[] {
  const ids = linksOf(state.scenario.continent.roads).get(id) ?? [];
  return ids.map((other) => townOf(state, other));
}

export function neighboursOf(state: World, country: string): string[] {
  const owners = new Set<string>();
  for (const { id } of townsOf(state, country)) {
    for (const { owner } of townsNextTo(state, id)) if (owner !== country) owners.add(owner);
  }
  return [...owners];
}

export function isOnBorder(state: World, town: string, country: string): boolean {
  return townsNextTo(state, town).some(({ owner }) => owner === country);
}

/** The towns after `from`, to the nearest goal. Undefined if there is no way. */
export function wayTo(
  state: World,
  from: string,
  isGoal: (town: Town) => boolean,
  costOf: (town: Town) => number,
): string[] | undefined {
  const open = [{ town: townOf(state, from), cost: 0, way: [] as string[] }];
  const done = new Set<string>();
  for (let nearest = open.shift(); nearest; nearest = open.shift()) {
    const { town, cost, way } = nearest;
    if (isGoal(town)) return way;
    if (done.has(town.id)) continue;
    done.add(town.id);
    for (const next of townsNextTo(state, town.id)) {
      const step = done.has(next.id) ? Infinity : costOf(next);
      if (step < Infinity) open.push({ town: next, cost: cost + step, way: [...way, next.id] });
    }
    open.sort((a, b) => a.cost - b.cost);
  }
  return undefined;
}

/** An army may march in its own country, and in one that its country is invading. */
export function wayFor(
  state: World,
  army: Army,
  isGoal: (town: Town) => boolean,
  kind = army.order.kind,
): string[] | undefined {
  const invaded = warBy(state, army.country)?.defender;
  return wayTo(state, army.town, isGoal, (town) => {
    if (town.owner !== army.country && town.owner !== invaded) return Infinity;
    // Each invading army crosses where it was mustered.
    if (kind === 'invade') return town.owner === invaded ? 1 : DETOUR * 2;
    return enemiesAt(state, town.id, army.country).length > 0 ? 1 + DETOUR : 1;
  });
}
