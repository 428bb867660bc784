import { countryBackdrop } from '../../../../map/country/backdrop';
import type { Sheet } from '../../../../map/layout/sheet';
import { cachedBackdrop } from '../../../../map/tiles/backdrop-cache';
import type { Scenario } from '../..';

export function sheetOf(scenario: Scenario): Sheet {
  const { ground, title, subtitle, places, entry, labels, milesPerSquare } = scenario;
  return {
    ground,
    picture: scenario.picture,
    seed: ground.terrain.join(''),
    title,
    subtitle,
    territories: places
      .filter(({ land }) => land.length > 0)
      .map(({ nation, name, land }) => ({ name: nation ?? name, squares: land })),
    sites: places.map(({ square }) => square),
    entry: { square: entry, label: `Road to ${labels.ghq}` },
    milesPerSquare,
  };
}

export const backdropOf = cachedBackdrop(sheetOf, countryBackdrop);
