import type { ReactNode } from 'react';
import type { DealAnswer } from '../../engine';
import { useOpenCampaign, useView } from '../../store/session/session';
import { PlayingCard } from './PlayingCard';
import './cards.css';

interface HandsProps {
  among: string[];
  dealt: DealAnswer | undefined;
  onName: ((winner: string) => void) | undefined;
}

/** A card for each place that is dealt in. A player with a real pack names the winner. */
export function Hands({ among, dealt, onName }: HandsProps): ReactNode {
  const { game } = useOpenCampaign();
  const view = useView();
  return (
    <ul className={among.length > 6 ? 'hands many' : 'hands'}>
      {among.map((id, index) => (
        <li key={id} aria-current={dealt?.winner === id}>
          <button type="button" disabled={!onName} onClick={() => onName?.(id)}>
            <PlayingCard card={dealt?.cards[index]} />
            <span>{game.nameOf(view, id)}</span>
          </button>
        </li>
      ))}
    </ul>
  );
}
