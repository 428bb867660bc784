import type { Illustrator } from '../../../diary/illustrator';
import { diarist, siteOf, type WarsEntry, type World } from '..';
import { ArmyPicture, countersOf, labelsOf, TownPicture } from './layout';

export const illustrator: Illustrator<World, WarsEntry> = {
  ...diarist,
  layoutOf: (state) => ({
    labels: labelsOf(state),
    places: state.towns.map((town) => ({
      square: siteOf(state, town.id).square,
      symbol: <TownPicture state={state} town={town} />,
    })),
    counters: countersOf(state).map(({ army, square, offset }) => ({
      square,
      offset,
      symbol: <ArmyPicture state={state} army={army} />,
    })),
  }),
};
