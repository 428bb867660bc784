import type { ReactNode } from 'react';
import type { Backdrop } from '../../../contracts/backdrop';
import { fanOut } from '../../../map/layout/fan';
import type { Label } from '../../../map/pieces/LabelLayer';
import { cachedBackdrop } from '../../../map/tiles/backdrop-cache';
import type { Point } from '../../../terrain';
import {
  type Army,
  capitalOf,
  colourOf,
  countryOf,
  isCapital,
  isInvading,
  siteOf,
  standingCountries,
  type Town,
  townOf,
  type World,
} from '..';
import { continentBackdrop } from './backdrop';
import { ArmyCounter, TownSymbol } from './symbols';

export function TownPicture({ state, town }: { state: World; town: Town }): ReactNode {
  return <TownSymbol colour={colourOf(state, town.holder)} isCapital={isCapital(state, town)} />;
}

export function ArmyPicture({ state, army }: { state: World; army: Army }): ReactNode {
  return (
    <ArmyCounter
      colour={colourOf(state, army.country)}
      men={army.men}
      role={isInvading(state, army) ? 'invading' : 'field'}
    />
  );
}

export function labelsOf(state: World): Label[] {
  return state.towns.map((town) => {
    const { id, square, name } = siteOf(state, town.id);
    return { id, square, text: name, rank: isCapital(state, town) ? 1 : 2 };
  });
}

/** Rows stand far enough apart for a tag to show between them. */
function aboveTheTown(count: number, place: number): Point | undefined {
  const points = fanOut(count, true);
  const [first, point] = [points[0], points[place]];
  return first && point && { x: point.x, y: first.y + (point.y - first.y) * 1.6 };
}

/** Attackers stand in pairs to the left of a town, clear of its name below and its holders above. */
function beforeTheWalls(place: number, holders: number): Point {
  const isUpper = place % 2 === 1;
  const edge = isUpper ? (fanOut(holders, true)[0]?.x ?? 0) : 0;
  return { x: edge - 1.3 - Math.floor(place / 2) * 1.25, y: isUpper ? -1.25 : 0 };
}

export function countersOf(
  state: World,
): { army: Army; square: number; offset: Point | undefined }[] {
  return state.armies.map((army) => {
    const { holder } = townOf(state, army.town);
    const isWithin = army.country === holder;
    const here = state.armies.filter(({ town }) => town === army.town);
    const crowd = here.filter(({ country }) => (country === holder) === isWithin);
    const place = crowd.indexOf(army);
    return {
      army,
      square: siteOf(state, army.town).square,
      offset: isWithin
        ? aboveTheTown(crowd.length, place)
        : beforeTheWalls(place, here.length - crowd.length),
    };
  });
}

/** The squares of the roads through these towns, in order. */
export function squaresAlong(state: World, towns: string[]): number[] {
  return towns.slice(1).flatMap((to, index) => {
    const from = towns[index] ?? to;
    const squares =
      state.scenario.continent.roads.find(({ ends }) => ends.includes(from) && ends.includes(to))
        ?.squares ?? [];
    return squares[0] === siteOf(state, from).square ? squares : squares.toReversed();
  });
}

const printAtlas = cachedBackdrop(
  (state: World) => {
    const { continent, player } = state.scenario;
    const standing = standingCountries(state).map(({ id }) => id);
    const countries = continent.countries
      .filter(({ id }) => standing.includes(id))
      .map((country) => ({ ...country, name: countryOf(state, country.id).name }));
    const towns = continent.towns.map((site) => {
      const town = townOf(state, site.id);
      return { ...site, country: town.owner, isCapital: isCapital(state, town) };
    });
    const holders = Object.fromEntries(state.towns.map(({ id, holder }) => [id, holder]));
    return {
      continent: { ...continent, countries, towns },
      holders,
      opensAt: capitalOf(state, player).square,
    };
  },
  (atlas) => ({ ...continentBackdrop(atlas), opensAt: atlas.opensAt }),
);

export function backdropOf(state: World): Backdrop {
  return printAtlas(state);
}
