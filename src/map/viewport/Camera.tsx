import { latLngBounds } from 'leaflet';
import { type ReactNode, useEffect } from 'react';
import { useMap } from 'react-leaflet';
import type { Backdrop } from '../../contracts/backdrop';
import { useFocus } from '../../store/interface/focus';
import { type Beat, useSession } from '../../store/session/session';
import { useSettings } from '../../store/settings/settings';
import { bringIntoView, closerFor, findPieces, showSheet, wholeSheetZoom } from '../layout/framing';
import { sheetBounds } from '../layout/sheet';
import { figureSize, symbolOn } from '../layout/sizes';
import { Pin } from '../pieces/Pin';

function squaresOf({ entries }: Beat): (number | null)[] {
  const { campaign, view } = useSession.getState();
  const watched = view && campaign?.screen.watchedIn?.(view.state, entries);
  return watched ?? entries.map((entry) => entry.square);
}

function goalOfAsked(): number | undefined {
  const { campaign, view, asked } = useSession.getState();
  return view && asked ? campaign?.screen.boundFor?.(view.state, asked.question) : undefined;
}

/** Frames the sheet, sizes the symbols to the zoom, and follows the action until it is taken. */
export function Camera({
  backdrop,
  framing,
}: {
  backdrop: Backdrop;
  framing: 'whole' | 'comfortably';
}): ReactNode {
  const { grid, surroundings } = backdrop;
  const map = useMap();
  const { isFollowing, sought } = useFocus();
  const beat = useSession((session) => session.beat);
  const asking = useSession((session) => session.asked?.question.square ?? null);
  const counterSize = useSettings((settings) => settings.counterSize);

  // The view is framed afresh for counters of another size.
  const closeness = closerFor(backdrop, counterSize);
  useEffect(() => {
    const container = map.getContainer();
    const take = (): void => useFocus.setState({ isFollowing: false });
    const takeByKey = ({ key }: KeyboardEvent): void => {
      if (key.startsWith('Arrow')) take();
    };
    let whole = wholeSheetZoom(map, grid);
    const resize = new ResizeObserver(() => {
      const wasWhole = Math.abs(map.getZoom() - whole) < 0.01;
      map.invalidateSize({ animate: false });
      whole = wholeSheetZoom(map, grid);
      // Lifted first, so that Leaflet starts no zoom of its own to meet the new limit.
      map.setMinZoom(0);
      if (wasWhole || map.getZoom() < whole) showSheet(map, backdrop, framing);
      map.setMinZoom(whole);
    });
    showSheet(map, backdrop, framing);
    map.setMinZoom(whole);
    map.setMaxBounds(latLngBounds(sheetBounds(grid)).pad(backdrop.surroundings ? 0.01 : 0.04));
    map.on('dragstart', take);
    container.addEventListener('keydown', takeByKey);
    resize.observe(container);
    return () => {
      map.off('dragstart', take);
      container.removeEventListener('keydown', takeByKey);
      resize.disconnect();
    };
  }, [map, backdrop, grid, framing, closeness]);

  useEffect(() => {
    const { style } = map.getContainer();
    const sizeSymbols = (): void => {
      style.setProperty('--square', `${2 ** map.getZoom()}px`);
      style.setProperty('--figure', `${figureSize(2 ** map.getZoom(), counterSize)}px`);
      style.setProperty('--symbol', `${symbolOn(backdrop, 2 ** map.getZoom(), counterSize)}px`);
    };

    sizeSymbols();
    map.on('zoom', sizeSymbols);
    return () => void map.off('zoom', sizeSymbols);
  }, [map, backdrop, counterSize]);

  useEffect(() => {
    if (!isFollowing || framing === 'whole') return undefined;
    const squares = asking === null ? squaresOf(beat) : [asking];
    const known = squares.filter((square) => square !== null);
    bringIntoView(map, backdrop, known, goalOfAsked());
    if (known.length > 0 || !surroundings) return undefined;
    // The board lays its pieces after this effect.
    const frame = requestAnimationFrame(() => findPieces(map));
    return () => cancelAnimationFrame(frame);
  }, [map, backdrop, surroundings, beat, asking, isFollowing, framing, closeness]);

  useEffect(() => {
    if (sought) bringIntoView(map, backdrop, [sought.square]);
  }, [map, backdrop, sought]);

  return (
    <>
      {asking !== null && (
        <Pin key={asking} grid={grid} square={asking} layer="ring">
          <span className="ring asking" />
        </Pin>
      )}
      {sought && (
        <Pin key={`sought ${sought.square}`} grid={grid} square={sought.square} layer="ring">
          <span className="ring sought" />
        </Pin>
      )}
    </>
  );
}
