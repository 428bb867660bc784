import type { ReactNode } from 'react';
import { useMayCommand } from '../../../store/session/session';
import { forcesOf } from '..';
import { ForceList } from './ForceList';
import { edit, useWar } from './hooks';

export function Roster(): ReactNode {
  const state = useWar();
  return (
    <div className="stack">
      <button type="button" disabled={!useMayCommand()} onClick={() => edit('force', null)}>
        Add a force…
      </button>
      <h3>British</h3>
      <ForceList forces={forcesOf(state, 'british')} />
      <h3>American</h3>
      <ForceList forces={forcesOf(state, 'american')} />
    </div>
  );
}
