import type { ReactNode } from 'react';
import { CARD, cardScoring, type Die, nameOfDie, NOUGHT_TO_NINE } from '../../engine';
import { PlayingCard } from './PlayingCard';
import './cards.css';

/** Where the pips of each face stand, on a three by three grid counted from the top left. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

function TenSided({ face, isTens }: { face: string; isTens: boolean }): ReactNode {
  return (
    <svg className={isTens ? 'die tens' : 'die'} viewBox="0 0 48 48">
      <path className="body" d="M24 1L46 20v10L24 47 2 30V20z" />
      <path className="facets" d="M24 1L39 30 24 39 9 30zM2 30h7M46 30h-7M24 39v8" />
      <text x="24" y="31">
        {face}
      </text>
    </svg>
  );
}

function Cube({ roll, hasPips }: { roll: number; hasPips: boolean }): ReactNode {
  return (
    <svg className="die" viewBox="0 0 48 48">
      <rect className="body" x="5" y="5" width="38" height="38" rx="7" />
      {hasPips ? (
        PIPS[roll - 1]?.map((pip) => (
          <circle key={pip} cx={14 + (pip % 3) * 10} cy={14 + Math.floor(pip / 3) * 10} r="3.4" />
        ))
      ) : (
        <text x="24" y="30">
          {roll}
        </text>
      )}
    </svg>
  );
}

export function Dice({ die, roll }: { die: Die; roll: number }): ReactNode {
  if (die === CARD) return <PlayingCard card={cardScoring(roll)} />;
  return (
    <span className="dice" role="img" aria-label={`${nameOfDie(die)} showing ${roll}`}>
      {die === 'd100' ? (
        <>
          <TenSided face={`${Math.floor(roll / 10) % 10}0`} isTens />
          <TenSided face={String(roll % 10)} isTens={false} />
        </>
      ) : die === NOUGHT_TO_NINE || die === 'd10' ? (
        <TenSided face={String(roll)} isTens={false} />
      ) : (
        <Cube roll={roll} hasPips={die === 'd6' || die === 'd3'} />
      )}
    </span>
  );
}
