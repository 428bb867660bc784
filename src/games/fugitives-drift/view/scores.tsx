import type { ReactNode } from 'react';
import { type Fate, fated, fateOf, fleeing, fullName, NOT_HISTORY, zuluToll } from '..';
import { useFlight } from './hooks';

const ROLLS: [heading: string, ...fates: Fate['is'][]][] = [
  ['Across the river', 'across'],
  ['Dead', 'killed', 'drowned'],
  ['Missing', 'benighted'],
];

/** What became of each. */
export function Reckoning(): ReactNode {
  const state = useFlight();
  return (
    <>
      <div className="roll-call" tabIndex={0} role="group" aria-label="What became of each">
        {ROLLS.map(([heading, ...fates]) => {
          const men = fated(state, ...fates);
          return (
            men.length > 0 && (
              <section key={heading}>
                <h3>
                  {heading}: {men.length}
                </h3>
                <ul>
                  {men
                    .toSorted((a, b) => Number(b.isSteered) - Number(a.isSteered))
                    .map((man) => (
                      <li key={man.id} data-steered={man.isSteered}>
                        <strong>{fullName(man.id)}</strong> <span>{fateOf(man)}</span>
                      </li>
                    ))}
                </ul>
              </section>
            )
          );
        })}
      </div>
      <p className="small-print">
        {zuluToll(state)} {NOT_HISTORY}
      </p>
    </>
  );
}

export function Tracks(): ReactNode {
  const state = useFlight();
  const counts = {
    fleeing: fleeing(state).length,
    across: fated(state, 'across').length,
    lost: fated(state, 'killed', 'drowned', 'benighted').length,
  };
  return Object.entries(counts).map(([name, count]) => (
    <p key={name} className="drift-count" data-count={name}>
      <strong>{count}</strong> {name}
    </p>
  ));
}
