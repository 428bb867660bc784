import type { ReactNode } from 'react';
import { wholeNumberIn } from '../../engine';
import { NumberInput } from '../../controls/NumberInput';

const MOST_TO_A_FIGURE = 1000;

export const RATIO_FAULT = `A figure stands for 1 to ${MOST_TO_A_FIGURE} men.`;

export function ratioIn(typed: string): number | undefined {
  const ratio = wholeNumberIn(typed);
  return ratio >= 1 && ratio <= MOST_TO_A_FIGURE ? ratio : undefined;
}

interface RatioFieldProps {
  typed: string;
  onChange: (typed: string) => void;
}

export function RatioField({ typed, onChange }: RatioFieldProps): ReactNode {
  return (
    <label className="field">
      Men to a figure
      <NumberInput
        className="figure"
        bounds={{ least: 1, most: MOST_TO_A_FIGURE }}
        aria-invalid={ratioIn(typed) === undefined}
        typed={typed}
        onType={onChange}
      />
    </label>
  );
}
