import type { ReactNode } from 'react';
import { sentence } from '../../../engine';
import { select } from '../../../store/interface/focus';
import { useMayCommand } from '../../../store/session/session';
import {
  armiesOf,
  doingOf,
  isAfarFrom,
  nameOf,
  shortName,
  siteOf,
  standingCountries,
  townsOf,
} from '..';
import { Delegation } from './Council';
import { useWorld } from './hooks';
import { ArmyPicture } from './layout';
import { Standings } from './Standings';

export function Roster(): ReactNode {
  const state = useWorld();
  const mayOrder = useMayCommand();
  const { player } = state.scenario;
  const rank = (id: string): number => (id === player ? 0 : isAfarFrom(state, id) ? 2 : 1);
  const countries = standingCountries(state).toSorted((a, b) => rank(a.id) - rank(b.id));
  return (
    <div className="stack">
      {mayOrder && (
        <p>
          <Delegation />
        </p>
      )}
      <Standings countries={countries.map(({ id }) => id).filter((id) => id !== player)} />
      {countries.map(({ id, name }) => (
        <section key={id} className="roster">
          <h3>
            <button type="button" onClick={() => select(id)}>
              {name}
              {id === player && ' (yours)'}
            </button>
          </h3>
          <ul>
            {armiesOf(state, id).map((army) => (
              <li key={army.id}>
                <button
                  type="button"
                  onClick={() => select(army.id, siteOf(state, army.town).square)}
                >
                  <span className="symbol">
                    <ArmyPicture state={state} army={army} />
                  </span>
                  <span>
                    {shortName(state, army.id)}, at {nameOf(state, army.town)}{' '}
                    <small>{sentence(doingOf(state, army))}</small>
                  </span>
                </button>
              </li>
            ))}
          </ul>
          <details>
            <summary>Towns</summary>
            {townsOf(state, id).map((town) => (
              <button
                key={town.id}
                type="button"
                onClick={() => select(town.id, siteOf(state, town.id).square)}
              >
                {nameOf(state, town.id)}
              </button>
            ))}
          </details>
        </section>
      ))}
    </div>
  );
}
