import { type ReactNode, useDeferredValue, useMemo } from 'react';
import type { SetupProps } from '../../../../contracts/setup';
import { Choices } from '../../../../controls/Choices';
import { counted, listed } from '../../../../engine';
import { WholeMap } from '../../../../map/tiles/WholeMap';
import { generateContinent, neighboursAtFirst, type Plan, readPlan, writePlan } from '../..';
import { continentBackdrop } from '../backdrop';
import '../wars.css';

const STARTS = [
  {
    id: 'war',
    name: 'War is declared',
    line: 'The best first game: your largest neighbour is coming.',
  },
  {
    id: 'peace',
    name: 'An uneasy peace',
    line: 'Watch the cards turn, and choose your own moment.',
  },
];

export function Setup({ seed, choice, onChoose }: SetupProps): ReactNode {
  const plan = readPlan(choice.plan);
  const settled = useDeferredValue(seed);
  const continent = useMemo(
    () => generateContinent(settled, plan.countries),
    [settled, plan.countries],
  );
  const backdrop = useMemo(() => continentBackdrop({ continent, holders: {} }), [continent]);
  const change = (changes: Partial<Plan>): void => {
    const changed = { ...plan, ...changes };
    onChoose({ plan: writePlan({ ...changed, rule: Math.min(changed.rule, changed.countries) }) });
  };
  const field = (
    label: string,
    key: keyof Plan,
    options: [number | string, string][],
  ): ReactNode => (
    <label className="field">
      {label}
      <select
        value={plan[key]}
        onChange={({ target }) => change({ [key]: Number(target.value) || target.value })}
      >
        {options.map(([value, words]) => (
          <option key={value} value={value}>
            {words}
          </option>
        ))}
      </select>
    </label>
  );
  const { id = '', name } = continent.countries[plan.rule - 1] ?? {};
  const neighbours = continent.countries.filter((other) =>
    neighboursAtFirst(continent, id).includes(other.id),
  );
  return (
    <div className="wars-setup">
      <div className="stack">
        <Choices
          name="The start"
          choices={STARTS}
          chosen={plan.start}
          onChoose={(start) => change({ start: start as Plan['start'] })}
        />
        {field(
          'Countries',
          'countries',
          [4, 5, 6, 7, 8].map((count) => [count, String(count)]),
        )}
        {field(
          'You rule',
          'rule',
          continent.countries.map((country, index) => [index + 1, country.name]),
        )}
        {field('A move is', 'move', [
          ['week', 'a week'],
          ['day', 'a day'],
        ])}
        {field(
          'The term',
          'years',
          [1, 2, 3, 5, 10, 15, 20, 25].map((years) => [years, counted(years, 'year')]),
        )}
        <p className="small-print">
          {name} has{' '}
          {counted(continent.towns.filter(({ country }) => country === id).length, 'town')}, and
          borders on {listed(neighbours.map((other) => other.name))}.
        </p>
      </div>
      <WholeMap backdrop={backdrop} label={`Map of ${continent.name}`} />
    </div>
  );
}
