import type { ReactNode } from 'react';
import { Stepper } from '../../../controls/Stepper';
import { capitalised } from '../../../engine';
import {
  forceName,
  forcesOf,
  isOnChart,
  type Kind,
  milesBetween,
  MOST_UNITS,
  placeName,
  TOWNS,
  UNIT_NAMES,
  type Units,
} from '..';
import { useWar } from './hooks';

export function Tick({
  label,
  isOn,
  onChange,
}: {
  label: string;
  isOn: boolean;
  onChange: (isOn: boolean) => void;
}): ReactNode {
  return (
    <label className="tick">
      <input type="checkbox" checked={isOn} onChange={({ target }) => onChange(target.checked)} />
      {label}
    </label>
  );
}

interface UnitFieldsProps {
  kinds: readonly Kind[];
  units: Units;
  most?: Units;
  onChange: (units: Units) => void;
}

export function UnitFields({ kinds, units, most, onChange }: UnitFieldsProps): ReactNode {
  return (
    <div className="tally">
      {kinds.map((kind) => (
        <Stepper
          key={kind}
          label={capitalised(UNIT_NAMES[kind][1])}
          value={units[kind] ?? 0}
          most={most?.[kind] ?? MOST_UNITS}
          onChange={(count) => onChange({ ...units, [kind]: count })}
        />
      ))}
    </div>
  );
}

export function PlaceOptions({
  label,
  places,
}: {
  label: string;
  places: readonly string[];
}): ReactNode {
  return (
    <optgroup label={label}>
      {places.map((place) => (
        <option key={place} value={place}>
          {capitalised(placeName(place))}
        </option>
      ))}
    </optgroup>
  );
}

/** Where a British force may go, nearest first. */
export function Destinations({ from }: { from: string }): ReactNode {
  const miles = (to: string): number => milesBetween(from, to);
  const americans = forcesOf(useWar(), 'american').filter((force) => !isOnChart(force));
  return (
    <>
      <optgroup label="Enter the hex of">
        {americans
          .toSorted((a, b) => miles(a.at) - miles(b.at))
          .map((force) => (
            <option key={force.id} value={force.id}>
              {capitalised(forceName(force))}
            </option>
          ))}
      </optgroup>
      <PlaceOptions
        label="Towns, nearest first"
        places={TOWNS.toSorted((a, b) => miles(a) - miles(b))}
      />
    </>
  );
}
