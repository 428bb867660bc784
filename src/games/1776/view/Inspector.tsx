import type { ReactNode } from 'react';
import { Fact, Facts, PieceHeading } from '../../../controls/Facts';
import { capitalised, listed, sentence } from '../../../engine';
import { startAiming } from '../../../store/interface/aiming';
import { openDialog } from '../../../store/play/dialogs';
import { useMayCommand } from '../../../store/session/session';
import {
  aggressionToAttack,
  type Force,
  forceName,
  forceOf,
  forcesOf,
  isFortBound,
  isOnChart,
  keepsToFort,
  locationOf,
  milesBetween,
  pairOf,
  placeName,
  prioritiesOf,
  priorityOf,
  priorityTownsIn,
  REASON_WORDS,
  reasonToMove,
  scoutingStrength,
  squareOf,
  strengthOf,
  tellNumber,
  TOWNS,
  unitsInWords,
  type War,
  whereIs,
} from '..';
import { moveWhole } from './Council';
import { Tick } from './fields';
import { ForceList } from './ForceList';
import { edit, send, useWar } from './hooks';
import { ForcePicture } from './layout';

function nextTest(state: War, force: Force): string {
  const [first] = prioritiesOf(state, force);
  if (isFortBound(force)) return 'None: it holds its fort.';
  if (force.role === 'detachment') return 'None: it makes for its area’s army.';
  if (first)
    return `A ${isOnChart(force) ? 'battle/raid' : 'battle'} check against ${placeName(first.town)}.`;
  if (isOnChart(force)) return 'None, while it has no priority.';
  return `None, while no priority is within one move. It ${keepsToFort(force) ? 'keeps to its fort' : 'will go to the chart'}.`;
}

function nextMove(state: War, army: Force): string {
  const reason = reasonToMove(state, army, false);
  const unless =
    reasonToMove(state, army, true) === 'driven-out'
      ? ' Up instead, if the British control the area.'
      : '';
  return reason
    ? `${reason === 'strong-enough' ? 'Up' : 'Down'}: ${REASON_WORDS[reason]}.${unless}`
    : 'It stays, as things stand.';
}

function Intentions({ army }: { army: Force }): ReactNode {
  const state = useWar();
  const priorities = prioritiesOf(state, army);
  const idle = priorityTownsIn(locationOf(army.at)).filter(
    (id) => !priorities.some(({ town }) => town === id),
  );
  return (
    <>
      <Fact name="Priorities">
        {priorities.map(({ town, foe }) => (
          <p key={town}>
            <strong>{placeName(town)}.</strong> {tellNumber(aggressionToAttack(state, army, foe))}.
          </p>
        ))}
        {isOnChart(army) && idle.length > 0
          ? `No British are known to be at or near ${listed(idle.map(placeName))}.`
          : priorities.length === 0 && 'None.'}
      </Fact>
      {isOnChart(army) && (
        <>
          <Fact name="Next move">{nextMove(state, army)}</Fact>
          <Fact name="Scouts">
            {locationOf(army.at).level === 0
              ? 'It cannot be scouted here.'
              : `${Math.min(6, scoutingStrength(state, army.at))} in 6 to find it${army.hasMoved ? '' : ', entrenched'}.`}
          </Fact>
        </>
      )}
    </>
  );
}

function aim(state: War, force: Force): void {
  const americans = forcesOf(state, 'american').filter((other) => !isOnChart(other));
  startAiming({
    prompt: 'Tap a town, or the Americans whose hex it enters.',
    choices: [
      ...TOWNS.toSorted().map((id) => ({ id, square: squareOf(id), name: placeName(id) })),
      ...americans.map((other) => ({
        id: other.id,
        square: squareOf(other.at),
        name: capitalised(forceName(other)),
      })),
    ],
    takesAnySquare: false,
    accept: ({ id }) => {
      const tapped = forceOf(state, id ?? null);
      return (
        id !== undefined && moveWhole(state, force, tapped?.role === 'british' ? tapped.at : id)
      );
    },
  });
}

function ForcePage({ force }: { force: Force }): ReactNode {
  const state = useWar();
  const isBritish = force.role === 'british';
  const kind = `${strengthOf(force.units)} SP ${whereIs(force)}, ${isOnChart(force) ? 'off' : 'on'} the board${force.isEntrenched ? ', entrenched' : ''}`;
  return (
    <>
      <PieceHeading
        symbol={<ForcePicture force={force} />}
        name={capitalised(forceName(force))}
        kind={kind}
      />
      <Facts>
        <Fact name="Holds">{sentence(unitsInWords(force.units))}</Fact>
        {!isBritish && <Fact name="Next test">{nextTest(state, force)}</Fact>}
        {force.role === 'army' && <Intentions army={force} />}
      </Facts>
      <fieldset className="buttons" disabled={!useMayCommand()}>
        {isBritish && (
          <>
            <button type="button" onClick={() => aim(state, force)}>
              Move on the map…
            </button>
            <button type="button" onClick={() => edit('move', force.id)}>
              Move part, or to the field…
            </button>
          </>
        )}
        <button type="button" onClick={() => edit('force', force.id)}>
          Edit…
        </button>
      </fieldset>
    </>
  );
}

function TownPage({ town }: { town: string }): ReactNode {
  const state = useWar();
  const priority = priorityOf(town);
  const near = TOWNS.filter(
    (other) => other !== town && milesBetween(town, other) <= state.scenario.figures.farthestMove,
  );
  return (
    <>
      <h3>{placeName(town)}</h3>
      <p>
        In {placeName(locationOf(town).id)},{' '}
        {priority === null ? 'with no priority' : `priority ${priority}`}.
      </p>
      <ForceList forces={state.forces.filter(({ at }) => at === town)} />
      <fieldset className="buttons" disabled={!useMayCommand()}>
        <legend>Within one move of it</legend>
        {near.map((other) => (
          <Tick
            key={other}
            label={placeName(other)}
            isOn={state.reach[pairOf(town, other)] === true}
            onChange={(isWithin) => send({ type: 'reach', towns: [town, other], isWithin })}
          />
        ))}
      </fieldset>
    </>
  );
}

function FleetPage({ isFrench }: { isFrench: boolean }): ReactNode {
  return (
    <>
      <h3>{isFrench ? 'The French battle fleet' : 'The Continental Navy'}</h3>
      <p>
        {isFrench ? 'It draws armies up the chart.' : 'At sea. It acts by the board game’s rules.'}
      </p>
      <button
        type="button"
        disabled={!useMayCommand()}
        onClick={() => openDialog('tool conditions')}
      >
        Winter and the fleets…
      </button>
    </>
  );
}

export function Inspector({ id }: { id: string }): ReactNode {
  const force = forceOf(useWar(), id);
  let page = <p className="empty">That force is no longer in play.</p>;
  if (force) page = <ForcePage force={force} />;
  else if (TOWNS.includes(id)) page = <TownPage town={id} />;
  else if (id === 'navy' || id === 'french-fleet') page = <FleetPage isFrench={id !== 'navy'} />;
  return <div className="inspector stack rebel-form">{page}</div>;
}
