import type { ReactNode } from 'react';
import { Circle, Polygon } from 'react-leaflet';
import { capitalised } from '../../../engine';
import { onMap } from '../../../map/layout/coordinates';
import { useElbowRoom } from '../../../map/skirmish/use-elbow-room';
import { Figure, type Move, MoveTarget } from '../../../map/skirmish/Figure';
import { Note, Outline, RangeRing, Shot, SightLine } from '../../../map/skirmish/Marks';
import { Ruler } from '../../../map/skirmish/Ruler';
import { rangeTo, sightBetween, toward } from '../../../skirmish';
import { select, useFocus } from '../../../store/interface/focus';
import { useSession } from '../../../store/session/session';
import { distance, type Point } from '../../../terrain';
import {
  allowanceOf,
  type Ambush,
  type AmbushEntry,
  groupById,
  type Man,
  middleOf,
  nameOfGroup,
  nameOfMan,
  rangeOf,
  reach,
  sizeOf,
  SPREAD,
  standing,
} from '..';
import { putDown, sendAndRun, useAmbush, useCommanding } from './hooks';
import { GroupModel, ManModel } from './Models';

const OBJECTIVE = { color: '#8a5a00', weight: 3, fillColor: '#f2b632', fillOpacity: 0.16 };
const MUSKETS = { color: '#24512f', weight: 2, dashArray: '2 6', fillOpacity: 0.08 };
/** In inches. Figures are drawn over life size. */
const ROOM = { man: 1.4, group: 2.6 };
const CAPTION_ROOM = 8;
const BEARINGS = Array.from({ length: 72 }, (_, index) => (index * Math.PI) / 36);

function stepOf(state: Ambush, man: Man): Move | undefined {
  if (man.isDown || state.isPinned || man.left < 0.1) return undefined;
  return {
    allowance: man.left,
    limit: (wanted) => reach(state, man.at, wanted, man.left),
    onMove: (to) => sendAndRun({ type: 'step', man: man.id, to }) && putDown(),
  };
}

function marchOf(state: Ambush): Move | undefined {
  const allowance = allowanceOf(state);
  if (allowance < 0.1) return undefined;
  return {
    allowance,
    limit: (wanted) => toward(middleOf(state), wanted, allowance),
    onMove: (to) => sendAndRun({ type: 'march', to }),
  };
}

/** One line round all that the party's muskets reach. */
function MusketRange({
  men,
  inches,
  foes,
}: {
  men: Man[];
  inches: number;
  foes: readonly { at: Point }[];
}): ReactNode {
  if (men.length === 0) return null;
  const rim = BEARINGS.map((bearing): Point => {
    const [x, y] = [Math.cos(bearing), Math.sin(bearing)];
    const out = ({ at }: Man): number => at.x * x + at.y * y;
    const { at } = men.reduce((best, man) => (out(man) > out(best) ? man : best));
    return { x: at.x + x * inches, y: at.y + y * inches };
  });
  const caption = [rim[54], rim[18]].find(
    (point) => point && point.y > 2 && foes.every(({ at }) => distance(at, point) > CAPTION_ROOM),
  );
  return (
    <>
      <Polygon
        className="muskets"
        positions={rim.map(onMap)}
        interactive={false}
        pathOptions={MUSKETS}
      />
      {caption && <Note at={caption}>Musket range, {inches}″</Note>}
    </>
  );
}

/** Tested cover is marked for good; untested cover, once a move could bring it into range. */
function Cover({ state }: { state: Ambush }): ReactNode {
  const testing = useSession(({ asked }) => asked?.question.subject);
  const { field, figures } = state.scenario;
  const men = standing(state);
  return field.scenery.filter(sizeOf).map((piece) => {
    const tested = state.tested.find(({ id }) => id === piece.id);
    const isNear = men.some(({ at }) => rangeTo(piece, at) <= figures.musket + figures.move);
    const isHeld = state.groups.some(({ at }) => rangeTo(piece, at) < SPREAD / 2);
    if (!tested && !isNear) return null;
    const known = isHeld ? 'held' : 'empty';
    const tone = tested ? known : piece.id === testing ? 'testing' : 'untested';
    return <Outline key={piece.id} feature={piece} tone={tone} />;
  });
}

function Firing(): ReactNode {
  const entries = useSession(({ beat }) => beat.entries) as readonly AmbushEntry[];
  return entries.flatMap((entry, at) =>
    entry.type === 'volley' || entry.type === 'hidden-volley'
      ? entry.shots.map((shot, index) => <Shot key={`${at} ${entry.subject} ${index}`} {...shot} />)
      : [],
  );
}

/** What the chosen man or group can reach and see. */
function Reach({ state, id }: { state: Ambush; id: string | null }): ReactNode {
  const { field, figures } = state.scenario;
  const group = groupById(state, id);
  if (group) return <RangeRing at={group.at} inches={figures.musket + SPREAD} tone="enemy" />;
  const man = standing(state).find((one) => one.id === id);
  if (!man) return null;
  return state.groups
    .filter((one) => rangeOf(one, man.at) <= figures.musket)
    .map(({ id: key, at }) => (
      <SightLine key={key} from={man.at} to={at} sight={sightBetween(field, man.at, at).is} />
    ));
}

export function Board(): ReactNode {
  const { state } = useAmbush();
  const isCommanding = useCommanding();
  const selected = useFocus((focus) => focus.selected);
  const { field, figures, objective } = state.scenario;
  const men = standing(state);
  const chosen = men.find(({ id }) => id === selected);
  const move = isCommanding && (chosen ? stepOf(state, chosen) : marchOf(state));
  const { nudges } = useElbowRoom([
    ...men.map(({ id, at }) => ({ id, at, room: ROOM.man, isFixed: id === selected })),
    ...state.groups.map(({ id, at }) => ({ id, at, room: ROOM.group, isFixed: true })),
  ]);
  return (
    <>
      <Circle
        center={onMap(objective.at)}
        radius={objective.radius}
        interactive={false}
        pathOptions={OBJECTIVE}
      />
      <MusketRange men={chosen ? [chosen] : men} inches={figures.musket} foes={state.groups} />
      <Cover state={state} />
      <Reach state={state} id={selected} />
      {state.men.map((man) => (
        <Figure
          key={man.id}
          id={man.id}
          at={man.at}
          nudge={nudges.get(man.id)}
          kind={man.isDown ? 'fallen' : 'man'}
          label={capitalised(nameOfMan(state, man.id))}
          size={man.isDown ? 0.7 : 1}
          isBeneath={man.isDown}
          move={isCommanding ? stepOf(state, man) : undefined}
          onClick={() => (man.id === selected ? putDown() : select(man.id))}
        >
          <ManModel man={man} isProne={state.isProne} />
        </Figure>
      ))}
      {state.groups.map((group) => (
        <Figure
          key={group.id}
          id={group.id}
          at={group.at}
          nudge={nudges.get(group.id)}
          kind="group"
          label={`${capitalised(nameOfGroup(state, group.id))}, ${group.figures} strong`}
          size={1.4}
          tag={group.id === state.target ? `${group.figures}, marked` : group.figures}
        >
          <GroupModel group={group} />
        </Figure>
      ))}
      <Firing />
      {move && <MoveTarget from={chosen?.at ?? middleOf(state)} move={move} />}
      <Ruler field={field} />
    </>
  );
}
