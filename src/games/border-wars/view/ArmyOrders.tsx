import { type ReactNode, useState } from 'react';
import { Form } from '../../../controls/Form';
import { NumberInput } from '../../../controls/NumberInput';
import { useLastingEntry } from '../../../controls/use-typed-work';
import { capitalised, wholeNumberIn } from '../../../engine';
import { startAiming } from '../../../store/interface/aiming';
import { useFocus } from '../../../store/interface/focus';
import {
  areAtWar,
  type Army,
  capitalOf,
  enemiesAt,
  nameOf,
  shortName,
  siteOf,
  standingAt,
  warBy,
  type World,
} from '..';
import { send, useWorld } from './hooks';

function aim(state: World, army: Army): void {
  const lands = [army.country, warBy(state, army.country)?.defender];
  const towns = state.towns.filter(({ owner }) => lands.includes(owner));
  const enemies = towns
    .flatMap(({ id }) => standingAt(state, id))
    .filter(({ country }) => areAtWar(state, country, army.country));
  const sites = towns
    .map(({ id }) => siteOf(state, id))
    .toSorted((a, b) => a.name.localeCompare(b.name));
  useFocus.setState({ selected: army.id });
  startAiming({
    prompt: `Where shall the ${shortName(state, army.id)} march? Click a town${enemies.length > 0 ? ' or an enemy' : ''}.`,
    choices: [
      ...sites,
      ...enemies.map(({ id, town }) => ({
        id,
        square: siteOf(state, town).square,
        name: capitalised(nameOf(state, id)),
      })),
    ],
    takesAnySquare: false,
    accept: ({ id }) => id !== undefined && send({ type: 'order', army: army.id, target: id }),
  });
}

function Merge({ army: { id, town, country } }: { army: Army }): ReactNode {
  const state = useWorld();
  const fellows = standingAt(state, town).filter((one) => one.id !== id && one.country === country);
  const merge = (part: string): boolean => send({ type: 'merge', army: id, part });
  const [only] = fellows;
  if (!only) return null;
  if (fellows.length === 1)
    return (
      <button type="button" onClick={() => merge(only.id)}>
        Merge {shortName(state, only.id).replace(/ Army$/, '')}
      </button>
    );
  return (
    <select aria-label="Merge with" value="" onChange={({ target }) => merge(target.value)}>
      <option value="" disabled>
        Merge…
      </option>
      {fellows.map((part) => (
        <option key={part.id} value={part.id}>
          {shortName(state, part.id)}
        </option>
      ))}
    </select>
  );
}

export function ArmyOrders({ army }: { army: Army }): ReactNode {
  const state = useWorld();
  const { id, order, men } = army;
  const half = String(Math.floor(men / 2));
  const [detached, setDetached] = useLastingEntry(`${id} split`, half);
  const [isSplitting, setSplitting] = useState(detached !== half);
  const stopSplitting = (): void => {
    setSplitting(false);
    setDetached(half);
  };
  if (order.kind === 'retreat') return null;
  if (isSplitting) {
    return (
      <Form
        isTyped={detached !== half}
        className="buttons wars-orders"
        onSubmit={() =>
          send({ type: 'split', army: id, men: wholeNumberIn(detached) }) && stopSplitting()
        }
      >
        <label className="field">
          Men to detach
          <NumberInput className="figure" autoFocus typed={detached} onType={setDetached} />
        </label>
        <button type="submit">Detach</button>
        <button type="button" onClick={stopSplitting}>
          Cancel
        </button>
      </Form>
    );
  }
  const [besieger] = enemiesAt(state, army.town, army.country).filter(
    () => army.town === capitalOf(state, army.country).id,
  );
  const isForPlayer = order.cause === 'player';
  return (
    <div
      className="buttons wars-orders"
      role="group"
      aria-label={`Orders for the ${shortName(state, id)}`}
    >
      <button type="button" onClick={() => aim(state, army)}>
        March…
      </button>
      {besieger && order.kind !== 'attack' && (
        <button
          type="button"
          onClick={() => send({ type: 'order', army: id, target: besieger.id })}
        >
          Sally
        </button>
      )}
      {!(isForPlayer && order.kind === 'hold') && (
        <button type="button" onClick={() => send({ type: 'order', army: id, target: null })}>
          Hold
        </button>
      )}
      {men > 1 && (
        <button type="button" onClick={() => setSplitting(true)}>
          Split…
        </button>
      )}
      <Merge army={army} />
      {isForPlayer && (
        <button type="button" onClick={() => send({ type: 'hand-over', army: id })}>
          By the tables
        </button>
      )}
    </div>
  );
}
