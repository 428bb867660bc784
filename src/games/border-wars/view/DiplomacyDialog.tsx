import type { ReactNode } from 'react';
import { Modal } from '../../../controls/Modal';
import { useMayCommand } from '../../../store/session/session';
import { levelName, LEVELS, livingRelations, nameOf, neighboursOf, standingCountries } from '..';
import { send, useWorld } from './hooks';
import { Drift, Swatch } from './Standings';

const ALL_LEVELS = Array.from({ length: LEVELS.war }, (_, index) => index + 1);

export function DiplomacyDialog(): ReactNode {
  const state = useWorld();
  const mayOrder = useMayCommand();
  const { player } = state.scenario;
  const relations = livingRelations(state);
  const borders = new Map(standingCountries(state).map(({ id }) => [id, neighboursOf(state, id)]));
  const isForPlayer = (pair: string[]): boolean => pair.includes(player);
  const groups = [
    { title: 'With you', pairs: relations.filter(({ between }) => isForPlayer(between)) },
    { title: 'Among the others', pairs: relations.filter(({ between }) => !isForPlayer(between)) },
  ].filter(({ pairs }) => pairs.length > 0);
  return (
    <Modal title="Diplomacy" size="wide">
      <p className="small-print">
        Each line is a pair’s level since the start, with war at the top. You may set any level: 7
        starts a war between neighbours, and a lower one ends it.
      </p>
      {groups.map(({ title, pairs }) => (
        <section key={title}>
          <h3>{title}</h3>
          <ul className="wars-standings wars-pairs">
            {pairs.map((relation) => {
              const { between, level } = relation;
              const [a, b] = between;
              const names = `${nameOf(state, a)} and ${nameOf(state, b)}`;
              return (
                <li key={between.join()} data-level={level}>
                  <span>
                    <Swatch country={a} />
                    <Swatch country={b} />
                  </span>
                  <p>
                    {names}
                    <small>{borders.get(a)?.includes(b) ? 'Neighbours' : 'No shared border'}</small>
                  </p>
                  <Drift relation={relation} />
                  <select
                    aria-label={names}
                    value={level}
                    disabled={!mayOrder}
                    onChange={({ target }) =>
                      send({ type: 'level', between, level: Number(target.value) })
                    }
                  >
                    {ALL_LEVELS.map((one) => (
                      <option key={one} value={one}>
                        {one} {levelName(one)}
                      </option>
                    ))}
                  </select>
                </li>
              );
            })}
          </ul>
        </section>
      ))}
    </Modal>
  );
}
