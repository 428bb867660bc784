import { type ReactNode, useDeferredValue, useMemo } from 'react';
import type { SetupProps } from '../../../../contracts/setup';
import { Choices } from '../../../../controls/Choices';
import { fieldBackdrop } from '../../../../map/skirmish/backdrop';
import { WholeMap } from '../../../../map/tiles/WholeMap';
import { rangersRaid, readPlan, writePlan } from '../..';
import './setup.css';

const WAYS = [
  { id: 'screen', name: 'On screen', line: 'Lead rangers through the forest to a village.' },
  {
    id: 'figures',
    name: 'Beside my figures',
    line: 'A phone on your table tests the cover, and remembers it.',
  },
];

const WOODS = [
  { id: 'open', name: 'Open', line: 'Easier.' },
  { id: 'usual', name: 'Forest', line: 'An even chance.' },
  { id: 'thick', name: 'Thick', line: 'Harder.' },
];

const STRENGTHS = [18, 24, 30, 36, 40];

function Preview({ seed, plan }: { seed: string; plan: string }): ReactNode {
  const backdrop = useMemo(
    () => fieldBackdrop(rangersRaid(seed.trim(), readPlan(plan)).field),
    [seed, plan],
  );
  return <WholeMap backdrop={backdrop} label="The table" />;
}

export function Setup({ seed, choice, onChoose }: SetupProps): ReactNode {
  const plan = useMemo(() => readPlan(choice.plan), [choice]);
  const settledSeed = useDeferredValue(seed);
  const change = (key: keyof typeof plan, value: string): void => {
    const query = new URLSearchParams({ ...plan, rangers: String(plan.rangers), [key]: value });
    const changed = readPlan(query.toString());
    onChoose({ plan: writePlan(changed) });
  };
  const isOnScreen = plan.way === 'screen';
  return (
    <div className="ambush-setup">
      <div className="stack">
        <Choices
          name="Way to play"
          choices={WAYS}
          chosen={plan.way}
          onChoose={(id) => change('way', id)}
        />
        <label className="tick">
          <input
            type="checkbox"
            checked={plan.cannon === 'on'}
            onChange={({ target }) => change('cannon', target.checked ? 'on' : 'off')}
          />
          Large cover may hide a cannon
        </label>
        {isOnScreen && (
          <>
            <Choices
              name="Woods"
              choices={WOODS}
              chosen={plan.woods}
              onChoose={(id) => change('woods', id)}
            />
            <label className="field">
              Rangers
              <select
                value={plan.rangers}
                onChange={({ target }) => change('rangers', target.value)}
              >
                {STRENGTHS.map((strength) => (
                  <option key={strength} value={strength}>
                    {strength}
                  </option>
                ))}
              </select>
            </label>
          </>
        )}
      </div>
      {isOnScreen && <Preview seed={settledSeed} plan={writePlan(plan)} />}
    </div>
  );
}
