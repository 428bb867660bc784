import type { ReactNode } from 'react';
import type { Card } from '../../engine';

// Drawn, because some phones turn the suit characters into emoji.
const SUITS: Record<string, { name: string; path: string }> = {
  S: {
    name: 'spades',
    path: 'M10 0C7 5 1 8 1 12.5c0 4 5 5 8 2L7 20h6l-2-5.5c3 3 8 2 8-2C19 8 13 5 10 0',
  },
  H: { name: 'hearts', path: 'M10 19C7 14 1 11 1 6c0-5 7-6 9-1c2-5 9-4 9 1c0 5-6 8-9 13' },
  D: { name: 'diamonds', path: 'M10 0l8 10-8 10-8-10z' },
  C: {
    name: 'clubs',
    path: 'M7 8a4.5 4.5 0 1 1 6 0a4.3 4.3 0 1 1-2 6l2 6H7l2-6a4.3 4.3 0 1 1-2-6',
  },
};

const RANK_NAMES: Record<string, string> = { A: 'ace', K: 'king', Q: 'queen', J: 'jack' };

export function cardName(card: Card): string {
  const rank = card.slice(0, -1);
  return `${RANK_NAMES[rank] ?? rank} of ${SUITS[card.slice(-1)]?.name}`;
}

/** Face down until it has been dealt. */
export function PlayingCard({ card }: { card: Card | undefined }): ReactNode {
  if (card === undefined) return <span className="card back" />;
  const suit = SUITS[card.slice(-1)];
  return (
    <span className={`card ${suit?.name}`} role="img" aria-label={cardName(card)}>
      {card.slice(0, -1)}
      <svg viewBox="0 0 20 20">
        <path d={suit?.path} />
      </svg>
    </span>
  );
}
