import type { Map as LeafletMap } from 'leaflet';
import { useEffect, useEffectEvent, useState } from 'react';
import { offMap } from '../../../../map/layout/coordinates';
import { isOnGrid, type Square, squareNearest } from '../../../../terrain';
import type { Scenario } from '../..';
import { strike } from './actions';
import { useDraft } from './draft';
import { piecesAt, squareOf } from './pieces';

/** Takes up the piece in a square. Of several it keeps the chosen one, or `turn`s to the next. */
export function chooseAt(scenario: Scenario, square: Square, turn = 0): boolean {
  const here = piecesAt(scenario, square);
  const { chosen } = useDraft.getState();
  const at = here.findIndex(({ list, index }) => list === chosen?.list && index === chosen.index);
  useDraft.setState({
    chosen: here[at < 0 ? 0 : (at + turn) % here.length] ?? null,
    typingIn: null,
  });
  return here.length > 0;
}

/** Turns a drag into a stroke of the tool or a pan, and returns the stroke so far. */
export function useStroke(map: LeafletMap, scenario: Scenario): Square[] {
  const [shown, show] = useState<Square[]>([]);
  const current = useEffectEvent(() => scenario);

  useEffect(() => {
    let drag: { stops: Square[] | null; x: number; y: number; wasHeld: boolean } | null = null;
    const locate = (event: PointerEvent): { square: Square; isOnMap: boolean } => {
      const { ground } = current();
      const point = offMap(map.mouseEventToLatLng(event));
      return { square: squareNearest(ground, point), isOnMap: isOnGrid(ground, point) };
    };
    const cancel = (): void => {
      drag = null;
      show([]);
    };
    const press = (event: PointerEvent): void => {
      // A second finger makes it a pinch, which is Leaflet's.
      if (!event.isPrimary) return cancel();
      const { square, isOnMap } = locate(event);
      const { tool, chosen } = useDraft.getState();
      const wasHeld = squareOf(current(), chosen) === square;
      const isStroke =
        event.button === 0 && isOnMap && (tool !== 'move' || chooseAt(current(), square));
      drag = { stops: isStroke ? [square] : null, x: event.clientX, y: event.clientY, wasHeld };
      show(drag.stops ?? []);
    };
    const follow = (event: PointerEvent): void => {
      if (!drag || !event.isPrimary) return;
      const { square } = locate(event);
      if (!drag.stops)
        map.panBy([drag.x - event.clientX, drag.y - event.clientY], { animate: false });
      else if (square !== drag.stops.at(-1)) show((drag.stops = [...drag.stops, square]));
      Object.assign(drag, { x: event.clientX, y: event.clientY });
    };
    const release = (): void => {
      const [start, second] = drag?.stops ?? [];
      const isClick = useDraft.getState().tool === 'move' && second === undefined;
      if (drag?.stops && start !== undefined) {
        if (isClick) chooseAt(current(), start, Number(drag.wasHeld));
        else strike(current(), drag.stops);
      }
      cancel();
    };

    const ending = new AbortController();
    const { signal } = ending;
    map.getContainer().addEventListener('pointerdown', press, { signal });
    map
      .getContainer()
      .addEventListener('contextmenu', (event) => event.preventDefault(), { signal });
    addEventListener('pointermove', follow, { signal });
    addEventListener('pointerup', release, { signal });
    addEventListener('pointercancel', cancel, { signal });
    return () => ending.abort();
  }, [map]);
  return shown;
}
