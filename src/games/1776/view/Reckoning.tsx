import type { ReactNode } from 'react';
import { Fact, Facts } from '../../../controls/Facts';
import { useView } from '../../../store/session/session';
import { placeName, SIDES, strengthOfSide } from '..';
import { useWar } from './hooks';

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
