import type { ReactNode } from 'react';
import { Fact, Facts, PieceHeading } from '../../../controls/Facts';
import { Form } from '../../../controls/Form';
import { NumberInput } from '../../../controls/NumberInput';
import { useLastingEntry } from '../../../controls/use-typed-work';
import { capitalised, counted, listed, sentence, wholeNumberIn } from '../../../engine';
import { select } from '../../../store/interface/focus';
import { useMayCommand } from '../../../store/session/session';
import { useTableOfRoll } from '../../../ui/dice/RollNote';
import {
  armiesOf,
  type Army,
  armyOf,
  capitalOf,
  causeOf,
  type Country,
  doingOf,
  figure,
  isCapital,
  itineraryOf,
  lineOf,
  menOf,
  nameOf,
  neighboursOf,
  shortName,
  situationOf,
  strengthOf,
  type Town,
  townOf,
  townsNextTo,
  townsOf,
  warOn,
  warsOf,
} from '..';
import { ArmyOrders } from './ArmyOrders';
import { send, useWorld } from './hooks';
import { ArmyPicture, TownPicture } from './layout';
import { Standings } from './Standings';

function EditField({
  id,
  label,
  value,
  onSet,
}: {
  id: string;
  label: string;
  /** A name, or a number of men. */
  value: string | number;
  onSet: (typed: string) => unknown;
}): ReactNode {
  const usual = String(value);
  const [typed, setTyped] = useLastingEntry(`${id} ${label}`, usual);
  return (
    <Form className="buttons" isTyped={typed !== usual} onSubmit={() => onSet(typed)}>
      <label className="field">
        {label}
        {typeof value === 'number' ? (
          <NumberInput size={14} typed={typed} onType={setTyped} />
        ) : (
          <input size={14} value={typed} onChange={({ target }) => setTyped(target.value)} />
        )}
      </label>
      <button type="submit" aria-label={`Set the ${label.toLowerCase()}`}>
        Set
      </button>
    </Form>
  );
}

function Edits({ id, name, men }: { id: string; name?: string; men?: number }): ReactNode {
  if (!useMayCommand()) return null;
  return (
    <details className="umpire">
      <summary>Edit</summary>
      {name !== undefined && (
        <EditField
          id={id}
          label="Name"
          value={name}
          onSet={(typed) => send({ type: 'rename', id, name: typed })}
        />
      )}
      {men !== undefined && (
        <EditField
          id={id}
          label="Strength"
          value={men}
          onSet={(typed) => send({ type: 'strength', id, men: wholeNumberIn(typed) })}
        />
      )}
    </details>
  );
}

function CountryLink({ id }: { id: string }): ReactNode {
  return (
    <button type="button" className="link" onClick={() => select(id)}>
      {nameOf(useWorld(), id)}
    </button>
  );
}

function ArmyPage({ army }: { army: Army }): ReactNode {
  const state = useWorld();
  const isForPlayer = useMayCommand() && army.country === state.scenario.player;
  const way = itineraryOf(state, army).map((id) => nameOf(state, id));
  return (
    <>
      <PieceHeading
        symbol={<ArmyPicture state={state} army={army} />}
        name={capitalised(nameOf(state, army.id))}
        kind={`At ${nameOf(state, army.town)}`}
      />
      {isForPlayer && <ArmyOrders key={army.id} army={army} />}
      <Facts>
        <Fact name="Orders">{sentence(doingOf(state, army))}</Fact>
        <Cause order={army.order} />
        {way.length > 0 && <Fact name="Road">{way.join(', then ')}.</Fact>}
        <Fact name="Men">
          {figure(army.men)}
          {army.support > 0 && `, with ${figure(army.support)} in support`}.
        </Fact>
        {army.line.length > 0 && <Fact name="Supply">{lineOf(state, army)}</Fact>}
        {army.defeats > 0 && <Fact name="Defeats">{army.defeats}</Fact>}
        <Fact name="Country">
          <CountryLink id={army.country} />
        </Fact>
      </Facts>
      <Edits id={army.id} name={shortName(state, army.id)} men={army.men} />
    </>
  );
}

function TownPage({ town }: { town: Town }): ReactNode {
  const state = useWorld();
  const supplied = state.armies.filter(({ line }) => line.includes(town.id));
  const readiness = warOn(state, town.owner)?.readiness;
  return (
    <>
      <PieceHeading
        symbol={<TownPicture state={state} town={town} />}
        name={nameOf(state, town.id)}
        kind={`${isCapital(state, town) ? 'The capital' : 'A town'} of ${nameOf(state, town.owner)}`}
      />
      <Facts>
        <Fact name="Held by">
          <CountryLink id={town.holder} />
        </Fact>
        <Fact name="Garrison">{figure(town.garrison)}</Fact>
        {readiness && town.holder === town.owner && (
          <Fact name="Readiness">{sentence(`the country’s roll gave “${readiness}”`)}</Fact>
        )}
        {town.besiegedOn !== null && <Fact name="Siege">Since move {town.besiegedOn}.</Fact>}
        {town.retakenOn !== null && <Fact name="Retaken">On move {town.retakenOn}.</Fact>}
        {supplied.length > 0 && (
          <Fact name="Supply">
            On the line of {listed(supplied.map(({ id }) => nameOf(state, id)))}.
          </Fact>
        )}
        <Fact name="Roads">
          To {listed(townsNextTo(state, town.id).map(({ id }) => nameOf(state, id)))}.
        </Fact>
      </Facts>
      <Edits id={town.id} men={town.garrison} />
    </>
  );
}

function CountryPage({ country: { id, name, fellTo, lost } }: { country: Country }): ReactNode {
  const state = useWorld();
  const capital = capitalOf(state, id);
  const isForPlayer = id === state.scenario.player;
  if (fellTo)
    return (
      <p className="empty">
        {name} has fallen to {nameOf(state, fellTo)}.
      </p>
    );
  return (
    <>
      <PieceHeading
        symbol={<TownPicture state={state} town={townOf(state, capital.id)} />}
        name={name}
        kind={`${isForPlayer ? 'Your country, ruled' : 'Ruled'} from ${capital.name}`}
      />
      {!isForPlayer && <Standings countries={[id]} />}
      <Facts>
        <Fact name="Land">{sentence(counted(townsOf(state, id).length, 'town'))}</Fact>
        <Fact name="Men">
          {figure(menOf(state, id))}, of whom {figure(strengthOf(armiesOf(state, id)))} are in the
          field. {figure(lost)} have been lost.
        </Fact>
        <Fact name="Borders">
          {listed(neighboursOf(state, id).map((other) => nameOf(state, other))) || 'None'}.
        </Fact>
        <Fact name="War">
          {warsOf(state, id)
            .flatMap((war) => situationOf(state, war))
            .join(' ') || 'None.'}
        </Fact>
      </Facts>
      <Edits id={id} name={name} />
    </>
  );
}

export function Inspector({ id }: { id: string }): ReactNode {
  const state = useWorld();
  const army = armyOf(state, id);
  const town = state.towns.find((one) => one.id === id);
  const country = state.countries.find((one) => one.id === id);
  return (
    <div className="inspector">
      {army && <ArmyPage army={army} />}
      {town && <TownPage town={town} />}
      {country && <CountryPage country={country} />}
      {!army && !town && !country && <p className="empty">That army is no longer in the field.</p>}
    </div>
  );
}

function Cause({ order }: Pick<Army, 'order'>): ReactNode {
  return <Fact name="Cause">{causeOf(order, useTableOfRoll(order.note, order.givenOn))}</Fact>;
}
