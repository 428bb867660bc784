import type { ReactNode } from 'react';
import { select } from '../../../store/interface/focus';
import { useMayCommand } from '../../../store/session/session';
import { squareNearest } from '../../../terrain';
import { fullName, GROUPS, intentOf, zuluToll } from '..';
import { send, useFlight } from './hooks';
import { ManModel } from './Models';

export function Roster(): ReactNode {
  const state = useFlight();
  const mayChange = useMayCommand();
  return (
    <div className="roster drift-roster">
      {GROUPS.map((group, index) => (
        <section key={index}>
          <h3>Group {index + 1}</h3>
          <ul>
            {state.men
              .filter(({ id }) => group.includes(id))
              .map((man) => (
                <li key={man.id}>
                  <button
                    type="button"
                    onClick={() => select(man.id, squareNearest(state.scenario.field, man.at))}
                  >
                    <span className="symbol">
                      <ManModel man={man} />
                    </span>
                    <span>
                      {fullName(man.id)} <small>{intentOf(state, man)}</small>
                    </span>
                  </button>
                  {!man.fate && (
                    <label className="tick">
                      <input
                        type="checkbox"
                        aria-label={`Steer ${fullName(man.id)}`}
                        checked={man.isSteered}
                        disabled={!mayChange}
                        onChange={({ target }) =>
                          send({ type: 'steer', men: [man.id], isSteered: target.checked })
                        }
                      />
                      Steer
                    </label>
                  )}
                </li>
              ))}
          </ul>
        </section>
      ))}
      {state.result && <p>{zuluToll(state)}</p>}
    </div>
  );
}
