import type { Layout, Token } from '../../../../diary/diarist';
import { fanOut } from '../../../../map/fan';
import type { Campaign } from '../../state';
import { type AnyPiece, PieceSymbol } from '../PieceSymbol';

/** The pieces as the board sets them out, for a picture of the map. */
export function layoutOf(state: Campaign): Layout {
  const { places, forces, couriers } = state;
  const travellers = [...forces, ...couriers];
  const tokenOf = (piece: AnyPiece): Token => ({
    square: piece.square,
    symbol: <PieceSymbol state={state} piece={piece} />,
  });
  return {
    labels: places.map(({ id, square, name, kind, status }) => ({
      id,
      square,
      text: name,
      rank: kind === 'fort' ? 1 : 2,
      faded: status !== 'standing',
    })),
    places: places.map(tokenOf),
    counters: travellers.map((piece) => {
      const isHere = ({ square }: AnyPiece): boolean => square === piece.square;
      const crowd = travellers.filter(isHere);
      const offset = fanOut(crowd.length, places.some(isHere))[crowd.indexOf(piece)];
      return { ...tokenOf(piece), offset };
    }),
  };
}
