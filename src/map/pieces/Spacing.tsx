import { type LatLngTuple, type Map as LeafletMap, polyline } from 'leaflet';
import { useMap } from 'react-leaflet';
import { use, useEffect } from 'react';
import type { Backdrop } from '../../contracts/backdrop';
import { useSettings } from '../../store/settings/settings';
import {
  type Box,
  boxAbout,
  boxAround,
  type Grid,
  middleOf,
  overlaps,
  paperBox,
  widened,
} from '../../terrain';
import { onMap, scaled } from '../layout/coordinates';
import { beyond, nudgesFor } from '../layout/crowding';
import { symbolOn } from '../layout/sizes';
import { Lettered } from './lettered';

const TETHER = { color: '#2a1d10', weight: 1.5, interactive: false };

/** Where a piece will stand once it has stopped sliding, with whatever juts from it, in pixels of the whole map. */
function boxOfPiece(
  piece: HTMLElement,
  grid: Grid,
  scale: number,
  symbol: number,
): [Box, ...Box[]] {
  const { x, y } = middleOf(grid, Number(piece.dataset['square']));
  const [east = 0, south = 0] = ['--x', '--y'].map(
    (name) => Number(piece.style.getPropertyValue(name)) * symbol,
  );
  const box = boxAbout(
    { x: x * scale + east, y: y * scale + south },
    piece.offsetWidth,
    piece.offsetHeight,
  );
  // By shares of the piece, which may still be sliding or growing.
  const drawn = piece.getBoundingClientRect();
  const share = piece.offsetWidth / (drawn.width || 1);
  const parts = [...piece.querySelectorAll('.tag, .juts')]
    .map((part) => part.getBoundingClientRect())
    .map(({ left, top, right, bottom }) => ({
      left: box.left + (left - drawn.left) * share,
      top: box.top + (top - drawn.top) * share,
      right: box.left + (right - drawn.left) * share,
      bottom: box.top + (bottom - drawn.top) * share,
    }));
  return [box, ...parts];
}

/** Gives a line from each counter that has gone far to its place. */
function spaceOut(map: LeafletMap, backdrop: Backdrop, lettered: readonly Box[]): LatLngTuple[][] {
  const { grid, reserved = [] } = backdrop;
  const container = map.getContainer();
  const all = (selector: string): HTMLElement[] => [
    ...container.querySelectorAll<HTMLElement>(selector),
  ];
  const counters = all('.piece.counter[data-square]');
  if (counters.length === 0) return [];
  const scale = 2 ** map.getZoom();
  const symbol = symbolOn(backdrop, scale, useSettings.getState().counterSize);
  const [corner, origin] = [container.getBoundingClientRect(), map.latLngToContainerPoint([0, 0])];
  const [east, south] = [corner.left + origin.x, corner.top + origin.y];
  const names = all('.place-name:not([hidden])')
    .map((name) => name.getBoundingClientRect())
    .map(({ left, top, right, bottom }) => ({
      left: left - east,
      top: top - south,
      right: right - east,
      bottom: bottom - south,
    }));
  // A counter may overlap the rim of a place, as those that stand in it do.
  const places = all('.piece.place[data-square]').flatMap((piece) =>
    boxOfPiece(piece, grid, scale, symbol).map((box, index) =>
      index === 0 ? widened(box, -0.2 * symbol) : box,
    ),
  );
  const reservedPixels = reserved.map((box) => scaled(box, scale));
  const standing = counters.map((piece) => {
    const boxes = boxOfPiece(piece, grid, scale, symbol);
    const middle = middleOf(grid, Number(piece.dataset['square']));
    const [{ left, top, right, bottom }] = boxes;
    return {
      box: boxAround(
        boxes.flatMap((box) => [
          { x: box.left, y: box.top },
          { x: box.right, y: box.bottom },
        ]),
      ),
      barred: reserved.some((box) => overlaps(box, boxAbout(middle, 1, 1))) ? [] : reservedPixels,
      home: middle,
      stands: { x: (left + right) / 2, y: (top + bottom) / 2 },
    };
  });
  const fixed = [
    ...names,
    ...lettered.map((box) => scaled(box, scale)),
    ...places,
    ...beyond(scaled(paperBox(grid), scale)),
  ];
  const nudges = nudgesFor(standing, fixed, symbol / 6);
  return standing.flatMap(({ home, stands }, index) => {
    const { x = 0, y = 0 } = nudges[index] ?? {};
    counters[index]?.style.setProperty('--east', `${x}px`);
    counters[index]?.style.setProperty('--south', `${y}px`);
    const end = { x: (stands.x + x) / scale, y: (stands.y + y) / scale };
    return Math.hypot(x, y) > 0.6 * symbol ? [[onMap(end), onMap(home)]] : [];
  });
}

/** Keeps counters off each other, off names and off tags. One that has gone far has a line to its place. */
export function Spacing({ backdrop }: { backdrop: Backdrop }): null {
  const map = useMap();
  const lettered = use(Lettered);
  useEffect(() => {
    let frame = 0;
    // With the routes, so that they pass under every counter and name.
    const tethers = polyline([], TETHER).addTo(map);
    const later = (): void => {
      cancelAnimationFrame(frame);
      frame = requestAnimationFrame(() => tethers.setLatLngs(spaceOut(map, backdrop, lettered)));
    };
    const watcher = new MutationObserver(later);
    watcher.observe(map.getContainer(), {
      childList: true,
      subtree: true,
      characterData: true,
      attributeFilter: ['data-square'],
    });
    map.on('moveend', later);
    later();
    return () => {
      cancelAnimationFrame(frame);
      watcher.disconnect();
      tethers.remove();
      map.off('moveend', later);
    };
  }, [map, backdrop, lettered]);
  return null;
}
