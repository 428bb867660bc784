import type { ReactNode } from 'react';
import { capitalised } from '../../../../engine/phrases';
import { AMOUNTS } from '../../../../terrain/landscape';
import { DEFAULT_PLAN } from '../../scenarios/country';
import { COUNTED, COUNTS, FEATURES } from '../../scenarios/plan';

interface PlanFieldsProps {
  /** A link's query, holding each figure as typed. */
  plan: string;
  onChange: (plan: string) => void;
}

export function PlanFields({ plan, onChange }: PlanFieldsProps): ReactNode {
  const typed = new URLSearchParams(plan);
  const set = (key: string, value: string): void =>
    onChange(new URLSearchParams({ ...Object.fromEntries(typed), [key]: value }).toString());
  return (
    <div className="plan-fields">
      {COUNTED.map((key) => (
        <label key={key}>
          {capitalised(key)}
          <input
            type="number"
            min={COUNTS[key][0]}
            max={COUNTS[key][1]}
            value={typed.get(key) ?? DEFAULT_PLAN[key]}
            onChange={({ target }) => set(key, target.value)}
          />
        </label>
      ))}
      {FEATURES.map((key) => (
        <label key={key}>
          {capitalised(key)}
          <select
            value={typed.get(key) ?? 'usual'}
            onChange={({ target }) => set(key, target.value)}
          >
            {AMOUNTS.map((amount) => (
              <option key={amount} value={amount}>
                {amount}
              </option>
            ))}
          </select>
        </label>
      ))}
    </div>
  );
}
