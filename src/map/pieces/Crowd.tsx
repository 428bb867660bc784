import { memo, type ReactElement, type ReactNode, useEffect, useState } from 'react';
import { createPortal } from 'react-dom';
import { useMap } from 'react-leaflet';
import { useFocus } from '../../store/interface/focus';
import { useSession } from '../../store/session/session';
import { useSettings } from '../../store/settings/settings';
import { middleOf } from '../../terrain';
import { prefersStillness } from '../layout/motion';
import { CrowdLayer } from './crowd-layer';
import { asPiece, pick, type PiecesProps, type Stance } from './Piece';
import { Sprites } from './sprites';

/**
 * Hundreds of pieces on one canvas. Each look is rendered once, off the page, to be copied; and each
 * piece keeps a button within the canvas, for a screen reader.
 */
export function Crowd({ grid, tokens }: PiecesProps): ReactNode {
  const map = useMap();
  const selected = useFocus((focus) => focus.selected);
  const counterSize = useSettings((settings) => settings.counterSize);
  const [stencils] = useState(() => document.createElement('div'));
  const [layer] = useState(() => new CrowdLayer(new Sprites(stencils)));
  const members = tokens.map((token) => ({
    token,
    at: middleOf(grid, token.square),
    look: token.kind + JSON.stringify(token.symbol.props),
    isSelected: token.id === selected,
  }));
  const symbols = new Map(members.map(({ look, token }) => [look, token.symbol]));

  useEffect(() => {
    layer.addTo(map);
    return () => void layer.remove();
  }, [map, layer]);
  useEffect(() => {
    const duration = prefersStillness() ? 0 : useSession.getState().beat.duration;
    layer.show(members, counterSize, duration);
  });

  return (
    <>
      {createPortal(
        [...symbols].map(([look, symbol]) => <Stencil key={look} look={look} symbol={symbol} />),
        stencils,
      )}
      {createPortal(
        tokens.map(({ id, kind, label, square }) => (
          <StandIn key={id} {...{ id, kind, label, square }} isSelected={id === selected} />
        )),
        layer.canvas,
      )}
    </>
  );
}

const Stencil = memo(
  function Stencil({ look, symbol }: { look: string; symbol: ReactElement }): ReactNode {
    return <div data-look={look}>{symbol}</div>;
  },
  (before, after) => before.look === after.look,
);

type StandInProps = Omit<Stance, 'layer'> & { isSelected: boolean };

const StandIn = memo(function StandIn(props: StandInProps): ReactNode {
  const { id, kind, label, square, isSelected } = props;
  return (
    <button
      {...asPiece(id, kind, label, isSelected)}
      data-square={square}
      onClick={() => pick(props)}
    />
  );
});
