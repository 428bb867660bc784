import {
  type Location,
  locationOf,
  PRIORITY_TOWNS,
  priorityOf,
  priorityTownsIn,
} from '../model/chart';
import { GARRISON } from '../model/figures';
import type { Force } from '../model/pieces';
import type { War } from '../model/state';
import { strengthOf } from '../model/units';
import { britishTroops, hasFort, inTown, isOnChart, milesBetween } from './lookup';

// Rule book: The chart.

/** A town whose priority counts, and the British who make it count. */
export interface Priority {
  town: string;
  foe: Force;
}

export function pairOf(one: string, other: string): string {
  return one < other ? `${one} ${other}` : `${other} ${one}`;
}

export function isWithinMove({ reach }: War, one: string, other: string): boolean {
  return one === other || reach[pairOf(one, other)] === true;
}

/** Those with a fort first, and then by number. The foe is the garrison, or else the nearest. */
function ranked(state: War, towns: readonly string[]): Priority[] {
  const british = britishTroops(state);
  const rank = ({ town }: Priority): number =>
    (priorityOf(town) ?? 0) - (hasFort(state, town) ? 10 : 0);
  const priorities: Priority[] = [];
  for (const town of towns) {
    const foe =
      inTown(state, 'british', town) ??
      british
        .filter(({ at }) => isWithinMove(state, at, town))
        .sort((a, b) => milesBetween(a.at, town) - milesBetween(b.at, town))[0];
    if (foe) priorities.push({ town, foe });
  }
  return priorities.sort((a, b) => rank(a) - rank(b));
}

export function prioritiesIn(state: War, location: Location): Priority[] {
  return ranked(state, priorityTownsIn(location));
}

/** On the chart, those of its location. On the board, those within one move. */
export function prioritiesOf(state: War, army: Force): Priority[] {
  if (isOnChart(army)) return prioritiesIn(state, locationOf(army.at));
  return ranked(
    state,
    PRIORITY_TOWNS.filter((town) => isWithinMove(state, army.at, town)),
  );
}

/** With nothing to attack, an army keeps to its fort until it can spare a full garrison. */
export function keepsToFort({ units }: Force): boolean {
  return Boolean(units.F) && strengthOf(units) < 2 * GARRISON;
}
