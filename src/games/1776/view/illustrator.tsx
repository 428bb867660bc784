import type { Illustrator } from '../../../diary/illustrator';
import { diarist, placeName, sideOf, squareOf, TOWNS, type War, type WarEntry } from '..';
import { countersOf, ForcePicture, fortsOf } from './layout';
import { FortMark } from './marks';

const DOT = (
  <svg viewBox="0 0 40 40">
    <circle cx="20" cy="20" r="5" fill="#c8452f" stroke="#2a1d10" strokeWidth="2" />
  </svg>
);

export const illustrator: Illustrator<War, WarEntry> = {
  ...diarist,
  layoutOf: (state) => ({
    labels: TOWNS.map((id) => ({ id, square: squareOf(id), text: placeName(id), rank: 1 })),
    places: [
      ...TOWNS.map((town) => ({ square: squareOf(town), symbol: DOT })),
      ...fortsOf(state).map((force) => ({
        square: squareOf(force.at),
        symbol: <FortMark side={sideOf(force)} />,
      })),
    ],
    counters: countersOf(state).map(({ force, ...where }) => ({
      ...where,
      symbol: <ForcePicture force={force} />,
    })),
  }),
};
