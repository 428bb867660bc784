import type { ReactNode } from 'react';
import { fanOut } from '../../../map/layout/fan';
import type { Point } from '../../../terrain';
import {
  countOf,
  type Force,
  isOnChart,
  placeName,
  SHIPS,
  sideOf,
  squareOf,
  strengthOf,
  TOWNS,
  type War,
} from '..';
import { fanAt, FleetCounter, ForceCounter, FortMark } from './marks';

export const TOWN_NAMES = Object.fromEntries(TOWNS.map((town) => [town, placeName(town)]));

export function ForcePicture({ force }: { force: Force }): ReactNode {
  const { units, isEntrenched, role } = force;
  const [side, sp] = [sideOf(force), strengthOf(units)];
  if (sp === 0 && countOf(units, SHIPS) > 0) return <FleetCounter side={side} />;
  if (sp === 0 && units.F) return <FortMark side={side} />;
  return (
    <ForceCounter
      side={side}
      sp={sp}
      isEntrenched={isEntrenched}
      isDetachment={role === 'detachment'}
    />
  );
}

export function countersOf({ forces }: War): { force: Force; square: number; offset: Point }[] {
  return forces.map((force) => {
    const together = forces.filter(({ at }) => at === force.at);
    const offsets = isOnChart(force)
      ? fanOut(together.length, false)
      : fanAt(force.at, together.length);
    return {
      force,
      square: squareOf(force.at),
      offset: offsets[together.indexOf(force)] ?? { x: 0, y: 0 },
    };
  });
}

export function fortsOf({ forces }: War): Force[] {
  return forces.filter(({ units }) => units.F);
}
