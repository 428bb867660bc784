import type { ReactNode } from 'react';
import { capitalised } from '../../../engine';
import { pick, Piece } from '../../../map/pieces/Piece';
import { useFocus } from '../../../store/interface/focus';
import {
  forceName,
  forceOf,
  GRID,
  isOnChart,
  locationOf,
  SEA,
  sideOf,
  squareOf,
  TOWNS,
  townsIn,
} from '..';
import { useWar } from './hooks';
import { countersOf, ForcePicture, fortsOf, TOWN_NAMES } from './layout';
import { ChartLinks, FleetCounter, FortMark, Towns } from './marks';

export function Board(): ReactNode {
  const state = useWar();
  const chosen = forceOf(
    state,
    useFocus((focus) => focus.selected),
  );
  const lit = chosen && isOnChart(chosen) ? chosen.at : undefined;
  const [counters, forts] = [countersOf(state), fortsOf(state)];
  const links = Object.values(state.scenario.tables)
    .filter(({ id }) => /^(up|down)-/.test(id))
    .flatMap(({ id, rows }) =>
      rows.map(({ outcome }) => [id.replace(/^\w+-/, ''), outcome] as const),
    );
  const garrisons = TOWNS.map((town) => {
    const here = counters.filter(({ force }) => force.at === town);
    return [
      town,
      { counters: here.map(({ offset }) => offset), hasFort: forts.some(({ at }) => at === town) },
    ] as const;
  });
  return (
    <>
      <ChartLinks
        links={links}
        lit={lit}
        towns={lit === undefined ? [] : townsIn(locationOf(lit))}
      />
      <Towns
        names={TOWN_NAMES}
        onPick={(town) => pick({ id: town, square: squareOf(town) })}
        garrisons={Object.fromEntries(garrisons)}
      />
      {forts.map((force) => (
        <Piece
          key={force.id}
          id={force.at}
          grid={GRID}
          square={squareOf(force.at)}
          layer="place"
          kind="fort"
          label={`The fort at ${TOWN_NAMES[force.at]}`}
        >
          <FortMark side={sideOf(force)} />
        </Piece>
      ))}
      {counters.map(({ force, square, offset }) => (
        <Piece
          key={force.id}
          id={force.id}
          grid={GRID}
          square={square}
          offset={offset}
          layer="counter"
          kind={force.role}
          label={capitalised(forceName(force))}
        >
          <ForcePicture force={force} />
        </Piece>
      ))}
      {state.hasNavy && (
        <Piece
          id="navy"
          grid={GRID}
          square={SEA.square}
          layer="counter"
          kind="fleet"
          label="The Continental Navy"
        >
          <FleetCounter side="american" />
        </Piece>
      )}
      {state.frenchFleet !== null && (
        <Piece
          id="french-fleet"
          grid={GRID}
          square={squareOf(state.frenchFleet)}
          offset={{ x: 0, y: 0.9 }}
          layer="counter"
          kind="fleet"
          label="The French battle fleet"
        >
          <FleetCounter side="french" />
        </Piece>
      )}
    </>
  );
}
