import type { ReactNode } from 'react';
import { capitalised } from '../../../../engine';
import { type Campaign, type Force, isOwn, type Place } from '../..';
import { useCampaign } from '../shared/hooks';

interface PickerProps {
  chosen: string | null;
  onChoose: (id: string | null) => void;
}

/** In the fog, an option can give orders only to the player's own. */
export function forcesToOrder(state: Campaign): Force[] {
  return state.forces.filter((force) => !state.seat?.fog || isOwn(state.seat, force));
}

export function ForcePicker({ chosen, onChoose }: PickerProps): ReactNode {
  const { state, names } = useCampaign();
  const forces = forcesToOrder(state);
  return (
    <label>
      <span className="small-print">The force that takes the order</span>
      <select value={chosen ?? ''} onChange={(event) => onChoose(event.target.value || null)}>
        <option value="">{forces.length > 0 ? 'Choose a force…' : 'None is in the field'}</option>
        {forces.map(({ id, strength, square }) => (
          <option key={id} value={id}>
            {`${capitalised(names.ofBody(id))} (${strength}), ${names.where(square)}`}
          </option>
        ))}
      </select>
    </label>
  );
}

const KINDS: Place['kind'][] = ['settlement', 'fort', 'village'];

function noteOn({ status, siege }: Place): string {
  if (status !== 'standing') return ` (${status})`;
  return siege ? ' (under attack)' : '';
}

export function PlacePicker({ chosen, onChoose }: PickerProps): ReactNode {
  const { state, names } = useCampaign();
  return (
    <label>
      <span className="small-print">The place that the orders speak of</span>
      <select value={chosen ?? ''} onChange={(event) => onChoose(event.target.value || null)}>
        <option value="">Choose a place…</option>
        {KINDS.map((kind) => (
          <optgroup key={kind} label={capitalised(names.labels[kind])}>
            {state.places
              .filter((place) => place.kind === kind)
              .map((place) => (
                <option key={place.id} value={place.id}>
                  {place.name + noteOn(place)}
                </option>
              ))}
          </optgroup>
        ))}
      </select>
    </label>
  );
}
