import { type ComponentProps, type ReactNode, use } from 'react';
import { capitalised } from '../../../engine';
import { useElbowRoom } from '../../../map/skirmish/use-elbow-room';
import { Figure, type Move, MoveTarget } from '../../../map/skirmish/Figure';
import { Intent, RangeRing, Shot, SightLine } from '../../../map/skirmish/Marks';
import { Ruler } from '../../../map/skirmish/Ruler';
import { stepped } from '../../../skirmish';
import { useFocus } from '../../../store/interface/focus';
import { OtherView, useSession } from '../../../store/session/session';
import {
  aimOf,
  type Flight,
  type FlightEntry,
  fugitive,
  fullName,
  isOnTable,
  limited,
  type Man,
  nameOf,
  nameOfBeast,
  personOf,
  warriorCalled,
  WAYS,
} from '..';
import { send, useCouncil, useFlight, useGrouping } from './hooks';
import { AnimalModel, ManModel, WarriorModel } from './Models';
import { Overview } from './Overview';

/** In inches, across a base. */
const BASE = 1.5;
/** Figures are drawn over life size. */
const ROOM = { afoot: 2, mounted: 3.2 };
/** More names would hide the men. Those whom the player steers still have their gold trim. */
const MOST_NAMED = 3;

function moveFor({ scenario }: Flight, { id, at, plan }: Man): Move {
  const allowance = plan?.allowance ?? 0;
  return {
    allowance,
    limit: (wanted) => limited(scenario.field, at, wanted, allowance),
    onMove: (to) => {
      send({ type: 'move', man: id, to, ...useGrouping.getState() });
      useFocus.setState({ selected: id });
    },
  };
}

export function Board(): ReactNode {
  const state = useFlight();
  const { men: ordered, chosen } = useCouncil();
  const selected = useFocus((focus) => focus.selected);
  const isInspecting = useFocus((focus) => focus.panel === 'inspector');
  const { nudges, cornerFor } = useElbowRoom([
    ...state.men
      .filter(({ fate }) => !fate)
      .map(({ id, at, isMounted }) => ({
        id,
        at,
        room: isMounted ? ROOM.mounted : ROOM.afoot,
        isFixed: id === chosen?.id,
      })),
    ...state.parties
      .flatMap(({ warriors }) => warriors.filter(isOnTable))
      .map(({ id, at }) => ({ id, at, room: ROOM.afoot, isFixed: false })),
  ]);
  const steered = state.men.filter(({ isSteered, fate }) => isSteered && !fate);
  const isNamed = (man: Man): boolean =>
    man.id === selected ||
    man === chosen ||
    (steered.length <= MOST_NAMED && steered.includes(man));
  // In a press he goes without. His base has his initials.
  const tagOf = (man: Man): Pick<ComponentProps<typeof Figure>, 'tag' | 'corner'> => {
    if (!isNamed(man)) return {};
    const { surname } = personOf(man.id);
    const corner = man.fate ? 'ne' : cornerFor(man.id, surname, BASE);
    return { tag: corner && surname, corner };
  };
  return (
    <>
      <Overview />
      <Ruler field={state.scenario.field} />
      {state.animals.map((animal) => (
        <Figure
          key={animal.id}
          id={animal.id}
          at={animal.at}
          size={BASE}
          kind="animal"
          isBeneath
          label={`${capitalised(nameOfBeast(animal))}, running loose`}
        >
          <AnimalModel species={animal.species} facing={animal.facing} />
        </Figure>
      ))}
      {state.parties.flatMap(({ warriors }) =>
        warriors.map(
          (warrior, place) =>
            (isOnTable(warrior) || warrior.status === 'killed') && (
              <Figure
                key={warrior.id}
                id={warrior.id}
                at={warrior.at}
                nudge={nudges.get(warrior.id)}
                size={BASE}
                kind="warrior"
                isBeneath={!isOnTable(warrior)}
                label={capitalised(nameOf(state, warrior.id))}
              >
                <WarriorModel warrior={warrior} leads={place === 0 && warriors.length > 1} />
              </Figure>
            ),
        ),
      )}
      {state.men.map((man) => (
        <Figure
          key={man.id}
          id={man.id}
          at={man.at}
          nudge={nudges.get(man.id)}
          size={BASE}
          kind="fugitive"
          isBeneath={man.fate !== null}
          label={fullName(man.id)}
          {...tagOf(man)}
          move={ordered.includes(man) && man.plan?.allowance ? moveFor(state, man) : undefined}
        >
          <ManModel man={man} />
        </Figure>
      ))}
      {ordered.map((man) => (
        <Orders key={man.id} man={man} />
      ))}
      {!!chosen?.plan?.allowance && <MoveTarget from={chosen.at} move={moveFor(state, chosen)} />}
      {selected !== null && isInspecting && <Attention id={selected} />}
      <Shots />
    </>
  );
}

/** Where he will go, and whom he would shoot at from there. */
function Orders({ man }: { man: Man }): ReactNode {
  const state = useFlight();
  if (!man.plan) return null;
  const { to, action } = man.plan;
  const aim = (action === 'fire' || action === 'throw') && aimOf(state, { ...man, at: to }, action);
  return (
    <>
      <Intent from={man.at} to={to} />
      {aim && <SightLine from={to} to={aim.at} sight="clear" />}
    </>
  );
}

/** The selected man's threshold, warrior's quarry or animal's facing. */
function Attention({ id }: { id: string }): ReactNode {
  const state = useFlight();
  const [man, warrior] = [fugitive(state, id), warriorCalled(state, id)];
  if (man)
    return <RangeRing at={man.at} inches={man.sheet.threshold} tone="enemy" label="Threshold" />;
  const animal = state.animals.find((other) => other.id === id);
  if (animal) return <Intent from={animal.at} to={stepped(animal.at, WAYS[animal.facing], 4)} />;
  const quarry = warrior && fugitive(state, warrior.target);
  return quarry && <Intent from={warrior.at} to={quarry.at} />;
}

function Shots(): ReactNode {
  const entries = useSession((session) => session.beat.entries) as readonly FlightEntry[];
  if (use(OtherView) !== null) return null;
  return entries.map(
    (entry, index) =>
      entry.type === 'shot' && (
        <Shot key={index} from={entry.from} to={entry.to} isHit={entry.isHit} />
      ),
  );
}
