import type { ReactNode } from 'react';
import { capitalised, chancesOf, sum, totalOf } from '../../../engine';
import { type Ambush, movesToSpare, nerveOf, standing } from '..';
import { useAmbush } from './hooks';

function Gauge(props: { name: string; words: string; isAlarming?: boolean }): ReactNode {
  return (
    <div className={props.isAlarming ? 'track gauge red' : 'track gauge'}>
      <strong>{props.name}</strong>
      <span className="counts">{props.words}</span>
    </div>
  );
}

function percentToBreak(state: Ambush): number {
  const table = state.scenario.tables.reaction;
  const chances = chancesOf(table, totalOf(nerveOf(state)));
  const breaking = chances.filter((_, row) => table.rows[row]?.outcome === 'break');
  return Math.round(100 * sum(breaking));
}

export function Tracks(): ReactNode {
  const { state } = useAmbush();
  const spare = movesToSpare(state);
  const risk = percentToBreak(state);
  return (
    <>
      <Gauge
        name={capitalised(state.scenario.advancing.name)}
        words={`${standing(state).length} of ${state.men.length} standing`}
      />
      <Gauge
        name="Nerve"
        words={risk === 0 ? 'will not break' : `${risk}% to break`}
        isAlarming={risk > 0}
      />
      <Gauge
        name="Daylight"
        words={spare < 0 ? 'running out' : `${spare} ${spare === 1 ? 'move' : 'moves'} to spare`}
        isAlarming={spare < 2}
      />
    </>
  );
}
