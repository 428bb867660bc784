import type { ReactNode } from 'react';
import { ABILITIES, NOT_HISTORY } from '..';

export function RuleBookNote(): ReactNode {
  return (
    <>
      <p>{NOT_HISTORY}</p>
      <details>
        <summary>What each ability is for</summary>
        <div className="columns">
          {Object.values(ABILITIES).map(({ name, use }) => (
            <p key={name}>
              <strong>{name}.</strong> {use}.
            </p>
          ))}
        </div>
      </details>
    </>
  );
}
