import { type ReactNode, useState } from 'react';
import { select } from '../../../store/interface/focus';
import { useMayCommand } from '../../../store/session/session';
import {
  armiesOf,
  barToWar,
  capitalOf,
  colourOf,
  figure,
  levelName,
  LEVELS,
  nameOf,
  type Relation,
  relationOf,
  strengthOf,
} from '..';
import { send, useWorld } from './hooks';

/** A pair's level from the start until now. War is at the top. */
export function Drift({ relation: { past, level } }: { relation: Relation }): ReactNode {
  const levels = [...past.split('').map(Number), level];
  const heightOf = (one: number): number => 3 + (LEVELS.war - one) * 3;
  const path = levels.map(
    (one, index) =>
      `${index === 0 ? 'M0 ' : 'V'}${heightOf(one)}H${(60 * (index + 1)) / levels.length}`,
  );
  return (
    <svg
      className="wars-drift"
      viewBox="0 0 64 24"
      role="img"
      aria-label={`Levels so far: ${levels.join(', ')}`}
    >
      <rect width="64" height="7.5" fill="#9c231c22" />
      <path d={path.join('')} fill="none" stroke="currentColor" strokeWidth="1.3" />
      <circle cx="60" cy={heightOf(level)} r="2.4" fill="currentColor" />
    </svg>
  );
}

export function Swatch({ country }: { country: string }): ReactNode {
  return <i className="wars-swatch" style={{ background: colourOf(useWorld(), country) }} />;
}

function Declaration({ on }: { on: string }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const state = useWorld();
  if (!useMayCommand() || barToWar(state, on) !== undefined) return null;
  if (!isOpen)
    return (
      <button
        type="button"
        aria-label={`Declare war on ${nameOf(state, on)}`}
        onClick={() => setOpen(true)}
      >
        War…
      </button>
    );
  return (
    <div className="buttons wars-declaration">
      <small>
        Lead your armies as they stand, or let a roll form them afresh at the border. They cross
        after three moves.
      </small>
      <button type="button" onClick={() => send({ type: 'declare', on, byTable: false })}>
        Declare, and lead it
      </button>
      <button type="button" onClick={() => send({ type: 'declare', on, byTable: true })}>
        Declare, and roll its size
      </button>
      <button type="button" onClick={() => setOpen(false)}>
        Cancel
      </button>
    </div>
  );
}

/** How each of these countries stands with the player's. */
export function Standings({ countries }: { countries: string[] }): ReactNode {
  const state = useWorld();
  const levelWith = (id: string): number => relationOf(state, id, state.scenario.player).level;
  return (
    <ul className="wars-standings">
      {countries
        .toSorted((a, b) => levelWith(b) - levelWith(a))
        .map((id) => {
          const relation = relationOf(state, id, state.scenario.player);
          return (
            <li key={id} data-level={relation.level}>
              <Swatch country={id} />
              <p>
                <button
                  type="button"
                  className="link"
                  onClick={() => select(id, capitalOf(state, id).square)}
                >
                  {nameOf(state, id)}
                </button>
                <small>
                  <b>
                    {relation.level}, {levelName(relation.level)}
                  </b>{' '}
                  · {figure(strengthOf(armiesOf(state, id)))} men
                </small>
              </p>
              <Drift relation={relation} />
              <Declaration on={id} />
            </li>
          );
        })}
    </ul>
  );
}
