import type { ReactNode } from 'react';
import { DEFAULT_FIGURES, type FigureId, FIGURES } from '../../figures';
import type { HouseRules } from '../../scenario';
import type { DraftProps } from './draft';

const SWITCHES: Record<keyof HouseRules, string> = {
  idleColumnsReturn: 'A column that stays idle goes back to base.',
  tempers: 'Each commander is rash, steady or timid, with his own bands (see Tables).',
};

export function FigureFields({ rules, onChange }: DraftProps): ReactNode {
  const { figures, houseRules } = rules;
  return (
    <div className="stack">
      {(Object.keys(SWITCHES) as (keyof HouseRules)[]).map((rule) => (
        <label key={rule} className="tick">
          <input
            type="checkbox"
            checked={houseRules[rule] ?? false}
            onChange={({ target }) =>
              onChange({ ...rules, houseRules: { ...houseRules, [rule]: target.checked } })
            }
          />
          {SWITCHES[rule]}
        </label>
      ))}
      <div className="columns figures">
        {(Object.keys(FIGURES) as FigureId[]).map((id) => {
          const { label, value, least, most, whole } = FIGURES[id];
          const isChanged = figures[id] !== value;
          return (
            <label key={id} data-changed={isChanged}>
              <span>
                {label} {isChanged && <small>(usually {Number(value.toFixed(3))})</small>}
              </span>
              <input
                type="number"
                min={least}
                max={most}
                step={whole ? 1 : 'any'}
                value={Number.isNaN(figures[id]) ? '' : Number(figures[id].toFixed(4))}
                onChange={({ target }) =>
                  onChange({ ...rules, figures: { ...figures, [id]: target.valueAsNumber } })
                }
              />
            </label>
          );
        })}
      </div>
      <div className="buttons">
        <button type="button" onClick={() => onChange({ ...rules, figures: DEFAULT_FIGURES })}>
          Back to the usual figures
        </button>
      </div>
    </div>
  );
}
