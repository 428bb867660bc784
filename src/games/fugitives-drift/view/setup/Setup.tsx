import type { ReactNode } from 'react';
import type { SetupProps } from '../../../../contracts/setup';
import {
  fullName,
  GROUPS,
  type ManId,
  NOT_HISTORY,
  readPlan,
  type TrailPlan,
  writePlan,
} from '../..';
import '../drift.css';

const CHANCES = { 10: '10%, as printed', 25: '25%', 50: '50%', 75: '75%' };

export function Setup({ choice, onChoose }: SetupProps): ReactNode {
  const plan = readPlan(choice.plan);
  const change = (changes: Partial<TrailPlan>): void =>
    onChoose({ plan: writePlan({ ...plan, ...changes }) });
  const tick = (men: ManId[], label: string): ReactNode => (
    <label key={label} className="tick">
      <input
        type="checkbox"
        checked={men.every((id) => plan.steer.includes(id))}
        onChange={({ target }) => {
          const others = plan.steer.filter((id) => !men.includes(id));
          change({ steer: target.checked ? [...others, ...men] : others });
        }}
      />
      {label}
    </label>
  );
  return (
    <div className="stack">
      <p>
        22 January 1879. The Zulu army has defeated the invading column at Isandlwana, and the
        survivors run for the Buffalo River. {NOT_HISTORY}
      </p>
      <h3>Whom will you steer?</h3>
      <p className="small-print">
        The rest run by themselves, and you can change at any time. Tick nobody to watch.
      </p>
      <div className="drift-groups">
        {GROUPS.map((group, index) => (
          <div key={index} role="group" aria-label={`The men of group ${index + 1}`}>
            {tick(group, `Group ${index + 1}`)}
            {group.map((id) => tick([id], fullName(id)))}
          </div>
        ))}
      </div>
      <label className="field">
        Chance of an event each turn
        <select
          value={plan.events}
          onChange={({ target }) => change({ events: Number(target.value) })}
        >
          {Object.entries(CHANCES).map(([chance, words]) => (
            <option key={chance} value={chance}>
              {words}
            </option>
          ))}
        </select>
      </label>
    </div>
  );
}
