import type { ReactNode } from 'react';

interface TrackProps {
  side: string;
  name: string;
  /** What it counts: "settlements lost". */
  counts: string;
  score: number;
  needed: number;
}

/** Past this many, boxes would not fit, and the figures stand alone. */
const MOST_BOXES = 8;

export function Track({ side, name, counts, score, needed }: TrackProps): ReactNode {
  const tally = score > needed ? `${score} ${counts}` : `${score} of ${needed} ${counts}`;
  const words = `${name}: ${tally}`;
  return (
    <div className={`track ${side}`} role="img" aria-label={words}>
      <strong>{name}</strong>
      <span className="boxes">
        {needed <= MOST_BOXES &&
          Array.from({ length: needed }, (_, index) => (
            <i key={index} data-filled={index < score} />
          ))}
      </span>
      <span className="counts">{tally}</span>
    </div>
  );
}
