import type { ReactNode } from 'react';
import { Fact, Facts } from '../../../controls/Facts';
import { useMayCommand, useView } from '../../../store/session/session';
import { forcesOf, placeName, SIDES, strengthOfSide } from '..';
import { ForceList } from './ForceList';
import { edit, send, useWar } from './hooks';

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

export function Reckoning(): ReactNode {
  const state = useWar();
  const { journal, told } = useView();
  const count = (type: string): number =>
    journal.slice(0, told).filter((entry) => entry.type === type).length;
  return (
    <Facts>
      {SIDES.map((side) => (
        <Fact key={side} name={placeName(side)}>
          {strengthOfSide(state, side)} SP in play. {state.ledger[side].lost} lost, of{' '}
          {state.ledger[side].raised} raised.
        </Fact>
      ))}
      <Fact name="Fighting">
        {count('losses')} rounds of battle and {count('raid')} raids.
      </Fact>
    </Facts>
  );
}
