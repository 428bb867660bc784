import { type ReactNode, useState } from 'react';
import { Form } from '../../../controls/Form';
import { Modal } from '../../../controls/Modal';
import { changeBetween } from '../../../engine';
import { closeDialog } from '../../../store/play/dialogs';
import {
  CHART,
  type Conditions,
  forceName,
  forceOf,
  isOnChart,
  KINDS,
  kindsOf,
  LOCATIONS,
  minus,
  type Move,
  only,
  type Particulars,
  sideOf,
  TOWNS,
  type WarCommand,
} from '..';
import { Destinations, PlaceOptions, Tick, UnitFields } from './fields';
import { send, useEdited, useWar } from './hooks';

const ROLES = {
  british: 'British',
  army: 'American army',
  detachment: 'American detachment',
  garrison: 'American garrison',
};
const BLANK: Particulars = {
  role: 'british',
  at: 'new-york',
  isInField: false,
  isEntrenched: false,
  units: {},
};

function submit(order: WarCommand): void {
  if (send(order)) closeDialog();
}

export function MoveDialog(): ReactNode {
  const force = forceOf(useWar(), useEdited().id);
  const most = minus(force?.units ?? {}, { F: 1 });
  const first: Move = { to: force?.at ?? '', isInField: false, isByBateau: false, units: most };
  const [move, setMove] = useState(first);
  const change = (changes: Partial<Move>): void => setMove({ ...move, ...changes });
  if (!force) return null;
  return (
    <Modal title={`Move ${forceName(force)}`}>
      <Form
        className="stack rebel-form"
        noValidate
        isTyped={changeBetween(first, move) !== null}
        onSubmit={() => submit({ type: 'move', force: force.id, ...move })}
      >
        <label className="field">
          To
          <select value={move.to} onChange={({ target }) => change({ to: target.value })}>
            <Destinations from={force.at} />
          </select>
        </label>
        {TOWNS.includes(move.to) && (
          <Tick
            label="It ends in the field near the town"
            isOn={move.isInField}
            onChange={(isInField) => change({ isInField })}
          />
        )}
        <Tick
          label="It moves by bateau"
          isOn={move.isByBateau}
          onChange={(isByBateau) => change({ isByBateau })}
        />
        <UnitFields
          kinds={KINDS.filter((kind) => most[kind])}
          units={move.units}
          most={most}
          onChange={(units) => change({ units })}
        />
        <button type="submit" className="primary">
          Move these
        </button>
      </Form>
    </Modal>
  );
}

export function ForceDialog(): ReactNode {
  const force = forceOf(useWar(), useEdited().id);
  const [survey, setEdited] = useState<Particulars>(force ?? BLANK);
  const change = (changes: Partial<Particulars>): void => setEdited({ ...survey, ...changes });
  const { role, at, isInField, isEntrenched, units } = survey;
  const side = sideOf(survey);
  const roles = (Object.keys(ROLES) as Particulars['role'][]).filter(
    (other) => !force || sideOf({ role: other }) === side,
  );
  const kinds = kindsOf(side);
  const save = (): void => {
    const counts = Object.fromEntries(kinds.map((kind) => [kind, units[kind] ?? 0]));
    submit({
      type: 'correct',
      force: force?.id ?? null,
      role,
      at,
      isInField,
      isEntrenched,
      units: counts,
    });
  };
  const takeRole = (chosen: Particulars['role']): void =>
    change({
      role: chosen,
      units: only(units, kindsOf(sideOf({ role: chosen }))),
      at: chosen === 'british' && isOnChart(survey) ? BLANK.at : at,
    });
  return (
    <Modal title={force ? `Edit ${forceName(force)}` : 'Add a force'} size="wide">
      <Form
        className="stack rebel-form"
        noValidate
        isTyped={changeBetween(force ?? BLANK, survey) !== null}
        onSubmit={save}
      >
        <div className="buttons">
          {roles.length > 1 && (
            <label className="field">
              Kind
              <select
                value={role}
                onChange={({ target }) => takeRole(target.value as Particulars['role'])}
              >
                {roles.map((other) => (
                  <option key={other} value={other}>
                    {ROLES[other]}
                  </option>
                ))}
              </select>
            </label>
          )}
          <label className="field">
            Place
            <select value={at} onChange={({ target }) => change({ at: target.value })}>
              <PlaceOptions label="On the board" places={TOWNS.toSorted()} />
              {side === 'american' && <PlaceOptions label="On the chart" places={LOCATIONS} />}
            </select>
          </label>
          {!isOnChart(survey) && (
            <>
              <Tick
                label="In the field near it"
                isOn={isInField}
                onChange={(isOn) => change({ isInField: isOn })}
              />
              <Tick
                label="Entrenched"
                isOn={isEntrenched}
                onChange={(isOn) => change({ isEntrenched: isOn })}
              />
            </>
          )}
        </div>
        <UnitFields
          kinds={kinds}
          units={units}
          most={{ F: 1 }}
          onChange={(counts) => change({ units: counts })}
        />
        <div className="buttons">
          <button type="submit" className="primary">
            Save
          </button>
          {force && (
            <button type="button" onClick={() => submit({ type: 'remove', force: force.id })}>
              Take it out of play
            </button>
          )}
        </div>
      </Form>
    </Modal>
  );
}

export function ConditionsDialog(): ReactNode {
  const { isWinter, frenchFleet, hasNavy } = useWar();
  const present: Conditions = { isWinter, frenchFleet, hasNavy };
  const [survey, setEdited] = useState(present);
  const change = (changes: Partial<Conditions>): void => setEdited({ ...survey, ...changes });
  return (
    <Modal title="Winter and the fleets">
      <Form
        className="stack rebel-form"
        isTyped={changeBetween(present, survey) !== null}
        onSubmit={() => submit({ type: 'conditions', ...survey })}
      >
        <Tick
          label="It is winter this month"
          isOn={survey.isWinter}
          onChange={(isOn) => change({ isWinter: isOn })}
        />
        <Tick
          label="The Continental Navy is at sea"
          isOn={survey.hasNavy}
          onChange={(isOn) => change({ hasNavy: isOn })}
        />
        <label className="field">
          French battle fleet
          <select
            value={survey.frenchFleet ?? ''}
            onChange={({ target }) => change({ frenchFleet: target.value || null })}
          >
            <option value="">Not deployed</option>
            <PlaceOptions
              label="Deployed in"
              places={CHART.filter(({ level }) => level > 0).map(({ id }) => id)}
            />
          </select>
        </label>
        <button type="submit" className="primary">
          Save
        </button>
      </Form>
    </Modal>
  );
}
