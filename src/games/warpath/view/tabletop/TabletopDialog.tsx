import { type ReactNode, useState } from 'react';
import { useGroundPicture } from '../../../../map/briefing/ground-picture';
import { GroundSketch } from '../../../../map/briefing/GroundSketch';
import { neighboursOf } from '../../../../terrain';
import { FightDialog, type OpenFight, TabletopDesk } from '../../../../ui/tabletop/TabletopDesk';
import { sideOf, standingPlaceAt } from '../..';
import { sheetOf } from '../shared/backdrop';
import { useCampaign } from '../shared/hooks';
import { PieceSymbol } from '../shared/PieceSymbol';
import { armiesOf } from './armies';
import { datelineOf, factsOf } from './facts';
import { titleOf } from './skirmish';

export function TabletopDialog(): ReactNode {
  return <FightDialog>{(fight) => <Fight {...fight} />}</FightDialog>;
}

function Fight({ briefing, square }: OpenFight): ReactNode {
  const { state, names } = useCampaign();
  // The ground never changes, and drawing it again for each new view would be slow.
  const [map] = useState(() => sheetOf(state.scenario));
  const picture = useGroundPicture(map, square);

  const armies = armiesOf(names, briefing, square);
  const fighting = new Set(armies.flatMap(({ units }) => units.map(({ id }) => id)));
  const shown = [square, ...neighboursOf(map.ground, square)];
  const places = state.places
    .filter((place) => shown.includes(place.square))
    .map((place) => ({
      square: place.square,
      name: place.name,
      symbol: <PieceSymbol state={state} piece={{ ...place, siege: null, alertedOn: null }} />,
    }));
  // Those who defend a place stand in it, wherever they came from.
  const held = standingPlaceAt(state, square);
  const forces = state.forces
    .filter(({ id }) => fighting.has(id))
    .map((force) => ({
      id: force.id,
      side: sideOf(force),
      from: held && sideOf(held) === sideOf(force) ? null : force.cameFrom,
      symbol: <PieceSymbol state={state} piece={force} />,
    }));
  const sheet = {
    title: titleOf(names, square),
    dateline: datelineOf(state),
    armies,
    facts: factsOf(names, briefing, square),
    sketch: <GroundSketch sheet={map} {...{ square, picture, places, forces }} />,
  };
  return <TabletopDesk briefing={briefing} sheet={sheet} />;
}
