import type { Layout, Token } from '../../../../diary/diarist';
import type { Campaign } from '../../state';
import { countersOf, labelsOf } from '../layout';
import { type AnyPiece, PieceSymbol } from '../PieceSymbol';

/** The pieces as the board sets them out, for a picture of the map. */
export function layoutOf(state: Campaign): Layout {
  const tokenOf = (piece: AnyPiece): Token => ({
    square: piece.square,
    symbol: <PieceSymbol state={state} piece={piece} />,
  });
  return {
    labels: labelsOf(state),
    places: state.places.map(tokenOf),
    counters: countersOf(state).map(({ piece, offset }) => ({ ...tokenOf(piece), offset })),
  };
}
