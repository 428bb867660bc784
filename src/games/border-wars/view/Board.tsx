import { type ReactNode, use } from 'react';
import { Polyline } from 'react-leaflet';
import { capitalised } from '../../../engine';
import { centreOf } from '../../../map/layout/coordinates';
import { LabelLayer, type Standing } from '../../../map/pieces/LabelLayer';
import { Piece } from '../../../map/pieces/Piece';
import { Pin } from '../../../map/pieces/Pin';
import { RouteLine } from '../../../map/pieces/RouteLine';
import { useFocus } from '../../../store/interface/focus';
import { OtherView, useSession } from '../../../store/session/session';
import { useSettings } from '../../../store/settings/settings';
import {
  type Army,
  colourOf,
  cutOf,
  isAfarFrom,
  itineraryOf,
  MOVES_TO_BREAK,
  nameOf,
  shortName,
  siteOf,
  stormsOn,
  tagOf,
  type Town,
  townsNextTo,
  type WarsEntry,
  type World,
} from '..';
import { useWorld } from './hooks';
import { ArmyPicture, countersOf, labelsOf, squaresAlong, TownPicture } from './layout';

const SUPPLY = '#f2b632';
const INK = '#2a1d10';

/** From the home side of the border to the army. Beyond a retaken town it is drawn in pieces. */
function SupplyLine({ state, army }: { state: World; army: Army }): ReactNode {
  const [first] = army.line;
  if (!first) return null;
  const base = townsNextTo(state, first).find(({ owner }) => owner === army.country)?.id ?? first;
  const towns = [...new Set([base, ...army.line, army.town])];
  const cutAt = towns.indexOf(cutOf(state, army)?.town ?? army.town);
  const along = (part: string[]): ReturnType<typeof centreOf>[] =>
    squaresAlong(state, part).map((square) => centreOf(state.scenario.continent.ground, square));
  const [whole, cut] = [along(towns.slice(0, cutAt + 1)), along(towns.slice(cutAt))];
  return (
    <>
      <Polyline
        positions={whole}
        interactive={false}
        pathOptions={{ color: colourOf(state, army.country), weight: 9 }}
      />
      <Polyline
        className="supply-line"
        positions={whole}
        interactive={false}
        pathOptions={{ color: SUPPLY, weight: 4 }}
      />
      <Polyline
        positions={cut}
        interactive={false}
        pathOptions={{ color: INK, weight: 9, dashArray: '6 8', lineCap: 'butt' }}
      />
      <Polyline
        positions={cut}
        interactive={false}
        pathOptions={{ color: SUPPLY, weight: 5, dashArray: '6 8', lineCap: 'butt' }}
      />
    </>
  );
}

function Count({ state, town }: { state: World; town: Town }): ReactNode {
  const storm = stormsOn(state, town);
  if (storm !== undefined)
    return (
      <span className="tag wars-siege">
        {storm > state.turn ? `Storm in ${storm - state.turn}` : 'Storm now'}
      </span>
    );
  const isCutting = state.armies.some(({ line }) => line.includes(town.id));
  if (town.retakenOn === null || !isCutting) return null;
  return (
    <span className="tag you wars-count">
      {Math.min(MOVES_TO_BREAK, state.turn - town.retakenOn + 1)} of {MOVES_TO_BREAK}
    </span>
  );
}

function Battles({ state }: { state: World }): ReactNode {
  const entries = useSession((session) => session.beat.entries) as readonly WarsEntry[];
  const asked = useSession((session) => session.asked?.question);
  const fought = entries.filter(({ type }) => type === 'battle').map(({ square }) => square);
  if (use(OtherView)) return null;
  return [...new Set([...fought, asked?.id === 'fight' ? asked.square : null])].map(
    (square) =>
      square !== null && (
        <Pin key={square} grid={state.scenario.continent.ground} square={square} layer="effect">
          <svg
            className="effect wars-battle"
            viewBox="0 0 40 40"
            aria-hidden="true"
            stroke={INK}
            strokeLinecap="round"
          >
            <circle cx="20" cy="20" r="17" fill="#ffe7a3" />
            <path d="M11 10l18 19M29 10L11 29M22 28l6-6M12 22l6 6" strokeWidth="2.6" />
          </svg>
        </Pin>
      ),
  );
}

/** The room that each siege's tag takes, for names to keep out of. */
function tagsOf(state: World): Standing[] {
  return state.towns
    .filter((town) => stormsOn(state, town) !== undefined)
    .map(({ id }) => ({ square: siteOf(state, id).square, offset: { x: 1.8, y: 0 }, across: 2.7 }));
}

/** Towns grow less than counters do, since they cannot step aside from a country's name. */
function townGrowth(counterSize: number): number {
  return counterSize / (0.5 + 0.5 * counterSize);
}

export function Board(): ReactNode {
  const state = useWorld();
  const selected = useFocus((focus) => focus.selected);
  const shrunk = useSettings(({ counterSize }) => townGrowth(counterSize) / counterSize);
  const { continent, player } = state.scenario;
  const grid = continent.ground;
  const counters = countersOf(state);
  const routed = state.armies.filter(
    ({ id, country }) => id === selected || !isAfarFrom(state, country),
  );
  return (
    <>
      <LabelLayer
        grid={grid}
        labels={labelsOf(state)}
        growth={townGrowth}
        counters={[...counters.map(({ square, offset }) => ({ square, offset })), ...tagsOf(state)]}
      />
      {state.armies.map((army) => (
        <SupplyLine key={army.id} state={state} army={army} />
      ))}
      {routed.map((army) => (
        <RouteLine
          key={army.id}
          grid={grid}
          squares={squaresAlong(state, [army.town, ...itineraryOf(state, army)])}
          colour={colourOf(state, army.country)}
          isSelected={army.id === selected}
        />
      ))}
      {state.towns.map((town) => (
        <Piece
          key={town.id}
          id={town.id}
          grid={grid}
          square={siteOf(state, town.id).square}
          layer="place"
          kind="town"
          label={nameOf(state, town.id)}
        >
          <span className="wars-town" style={{ scale: shrunk }}>
            <TownPicture state={state} town={town} />
          </span>
          <Count state={state} town={town} />
        </Piece>
      ))}
      {counters.map(({ army, square, offset }) => (
        <Piece
          key={army.id}
          id={army.id}
          grid={grid}
          square={square}
          layer="counter"
          kind={army.order.kind === 'retreat' ? 'leaving' : 'army'}
          label={capitalised(nameOf(state, army.id))}
          offset={offset}
        >
          <ArmyPicture state={state} army={army} />
          {army.country === player && (
            <span className="tag you wars-number">{tagOf(shortName(state, army.id))}</span>
          )}
        </Piece>
      ))}
      <Battles state={state} />
    </>
  );
}
