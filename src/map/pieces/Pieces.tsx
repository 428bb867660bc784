import type { ReactNode } from 'react';
import { onDemand } from '../../store/interface/on-demand';
import { Piece, type PiecesProps } from './Piece';

/** Without a GPU, a browser cannot pan or slide many more elements than these in a frame. */
const MOST_PIECES = 100;
const MOST_COUNTERS = 50;

const Crowd = onDemand(async () => (await import('./Crowd')).Crowd);

/** All of a board's pieces, for a game that may have hundreds. */
export function Pieces({ grid, tokens }: PiecesProps): ReactNode {
  const counters = tokens.filter(({ layer }) => layer === 'counter');
  if (tokens.length > MOST_PIECES || counters.length > MOST_COUNTERS)
    return <Crowd grid={grid} tokens={tokens} />;
  return tokens.map(({ symbol, tag, ...stance }) => (
    <Piece key={stance.id} grid={grid} {...stance}>
      {symbol}
      {tag && <span className={tag.isPlayers ? 'tag you' : 'tag'}>{tag.text}</span>}
    </Piece>
  ));
}
