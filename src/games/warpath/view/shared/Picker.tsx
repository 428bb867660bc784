import type { ReactNode } from 'react';
import type { Body } from '../..';
import { useCampaign } from './hooks';
import { choicesOf } from './targets';

interface PickerProps {
  label: string;
  /** Its name in the form. */
  name: string;
  among: Body[];
  first?: string;
  onPick?: (id: string) => void;
}

export function Picker({ label, name, among, first, onPick }: PickerProps): ReactNode {
  const { names } = useCampaign();
  return (
    <label className="field">
      {label}
      <select name={name} defaultValue={first} onChange={({ target }) => onPick?.(target.value)}>
        {choicesOf(names, among).map(({ id, name: words }) => (
          <option key={id} value={id}>
            {words}
          </option>
        ))}
      </select>
    </label>
  );
}
