import type { ReactNode } from 'react';
import type { Tag } from '../../../../map/pieces/Piece';
import { Veil } from '../../../../map/pieces/Veil';
import { boxAbout, middleOf, squaresUnder } from '../../../../terrain';
import { type Campaign, canSee, isOwn, ownBody, placeById, seenOn } from '../..';
import { useCampaign } from '../shared/hooks';
import type { AnyPiece } from '../shared/PieceSymbol';

export function Fog(): ReactNode {
  const { state, eyes } = useCampaign();
  if (eyes !== 'seat' || !state.seat) return null;
  const grid = state.scenario.ground;
  const across = 2 * state.scenario.figures.sight + 0.5;
  // Only these can be in sight, and a large map has too many squares to ask about each.
  const near = [ownBody(state, state.seat), ...state.forces.filter((it) => isOwn(state.seat, it))]
    .flatMap((eye) =>
      eye ? squaresUnder(grid, boxAbout(middleOf(grid, eye.square), across, across)) : [],
    )
    .concat(placeById(state, state.seat.nation)?.land ?? []);
  return (
    <Veil
      grid={grid}
      clear={[...new Set(near)].filter((square) => canSee(state, state.seat, square))}
    />
  );
}

/** How old the player's word of a piece is, in days. Zero for one in sight, and for the umpire. */
export function ageOf(state: Campaign, piece: AnyPiece): number {
  return state.turn - (seenOn(piece) ?? state.turn);
}

/** Marks the force that the player is with, and the age of a counter that is only a report. */
export function tagOf(state: Campaign, piece: AnyPiece): Tag | undefined {
  if (state.seat?.with === piece.id) return { text: 'You', isPlayers: true };
  const age = 'order' in piece || ('siege' in piece && piece.siege) ? ageOf(state, piece) : 0;
  return age > 0 ? { text: `${age}d` } : undefined;
}
