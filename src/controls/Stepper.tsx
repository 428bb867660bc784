import type { ReactNode } from 'react';
import { IconButton } from './Icon';
import { CountInput } from './NumberInput';
import './stepper.css';

interface StepperProps {
  label: string;
  /** NaN while the field is empty. */
  value: number;
  least?: number;
  most: number;
  onChange: (value: number) => void;
}

/** A small whole number, by taps or typed. What is typed may be out of bounds: the rules judge it. */
export function Stepper({ label, value, least = 0, most, onChange }: StepperProps): ReactNode {
  const step = (by: number): void => onChange(Math.max(least, Math.min(most, (value || 0) + by)));
  return (
    <div className="stepper" role="group" aria-label={label}>
      <span aria-hidden="true">{label}</span>
      <IconButton
        icon="minus"
        label="One fewer"
        data-repeats
        disabled={value <= least}
        onClick={() => step(-1)}
      />
      <CountInput
        bounds={{ least, most }}
        aria-label={label}
        aria-invalid={!(value >= least && value <= most)}
        value={value}
        onFocus={({ target }) => target.select()}
        onChange={onChange}
      />
      <IconButton
        icon="plus"
        label="One more"
        data-repeats
        disabled={value >= most}
        onClick={() => step(1)}
      />
    </div>
  );
}
