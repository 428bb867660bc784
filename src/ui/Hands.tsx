import type { ReactNode } from 'react';
import type { DealAnswer } from '../engine/answers';
import { useSitting, useView } from '../store/table';
import './cards.css';
import { PlayingCard } from './PlayingCard';

interface HandsProps {
  among: string[];
  dealt: DealAnswer | undefined;
  onName: ((winner: string) => void) | undefined;
}

/** A card for each place that is dealt in. A player with his own pack names the winner. */
export function Hands({ among, dealt, onName }: HandsProps): ReactNode {
  const { screen } = useSitting();
  const view = useView();
  return (
    <ul className={among.length > 6 ? 'hands many' : 'hands'}>
      {among.map((id, index) => (
        <li key={id} aria-current={dealt?.winner === id}>
          <button type="button" disabled={!onName} onClick={() => onName?.(id)}>
            <PlayingCard card={dealt?.cards[index]} />
            <span>{screen.nameOf(view, id)}</span>
          </button>
        </li>
      ))}
    </ul>
  );
}
