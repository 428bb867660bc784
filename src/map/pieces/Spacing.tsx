import type { Map as LeafletMap } from 'leaflet';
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
import { scaled } from '../layout/coordinates';
import { beyond, nudgesFor } from '../layout/crowding';
import { symbolOn } from '../layout/sizes';
import { Lettered } from './lettered';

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

function spaceOut(map: LeafletMap, backdrop: Backdrop, lettered: readonly Box[]): void {
  const { grid, reserved = [] } = backdrop;
  const container = map.getContainer();
  const all = (selector: string): HTMLElement[] => [
    ...container.querySelectorAll<HTMLElement>(selector),
  ];
  const counters = all('.piece.counter[data-square]');
  if (counters.length === 0) return;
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
      home: { x: middle.x * scale - (left + right) / 2, y: middle.y * scale - (top + bottom) / 2 },
    };
  });
  const fixed = [
    ...names,
    ...lettered.map((box) => scaled(box, scale)),
    ...places,
    ...beyond(scaled(paperBox(grid), scale)),
  ];
  nudgesFor(standing, fixed, symbol / 6).forEach(({ x, y }, index) => {
    const { home = { x: 0, y: 0 } } = standing[index] ?? {};
    const isFar = Math.hypot(x, y) > 0.6 * symbol;
    const figures = {
      '--east': `${x}px`,
      '--south': `${y}px`,
      '--tether': `${isFar ? Math.hypot(home.x - x, home.y - y) : 0}px`,
      '--bearing': `${Math.atan2(home.y - y, home.x - x)}rad`,
    };
    for (const [name, value] of Object.entries(figures))
      counters[index]?.style.setProperty(name, value);
  });
}

/** Keeps counters off each other, off names and off tags. One that has gone far has a line to its place. */
export function Spacing({ backdrop }: { backdrop: Backdrop }): null {
  const map = useMap();
  const lettered = use(Lettered);
  useEffect(() => {
    let frame = 0;
    const later = (): void => {
      cancelAnimationFrame(frame);
      frame = requestAnimationFrame(() => spaceOut(map, backdrop, lettered));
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
      map.off('moveend', later);
    };
  }, [map, backdrop, lettered]);
  return null;
}
