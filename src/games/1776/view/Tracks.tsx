import type { ReactNode } from 'react';
import { useMayCommand } from '../../../store/session/session';
import { placeName, SIDES, strengthOfSide } from '..';
import { send, useWar } from './hooks';

export function Tracks(): ReactNode {
  const state = useWar();
  const mayEdit = useMayCommand();
  return (
    <div className="rebel-tracks">
      {SIDES.map((side) => (
        <span key={side} className={side === 'british' ? 'red' : 'blue'}>
          <strong>{placeName(side)}</strong> {strengthOfSide(state, side)} SP
        </span>
      ))}
      {state.isWinter && <strong>Winter</strong>}
      {state.hasStandIn && mayEdit && (
        <button type="button" onClick={() => send({ type: 'stand-in', isOn: false })}>
          Take over from the stand-in
        </button>
      )}
    </div>
  );
}
