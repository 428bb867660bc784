import type { ReactNode } from 'react';
import { fated, fleeing } from '..';
import { useFlight } from './hooks';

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
