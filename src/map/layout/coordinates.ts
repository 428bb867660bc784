import type {
  LatLng,
  LatLngTuple,
  Map as LeafletMap,
  Point as Pixel,
  ZoomAnimEvent,
} from 'leaflet';
import { type Box, type Grid, middleOf, type Point, type Square } from '../../terrain';

/** The middle of a square. On the map a square is one unit, so 2 ** zoom pixels across. */
export function centreOf(grid: Grid, square: Square): LatLngTuple {
  return onMap(middleOf(grid, square));
}

export function onMap({ x, y }: Point): LatLngTuple {
  return [-y, x];
}

export function offMap({ lat, lng }: LatLng): Point {
  return { x: lng, y: -lat };
}

export function scaled({ left, top, right, bottom }: Box, by: number): Box {
  return { left: left * by, top: top * by, right: right * by, bottom: bottom * by };
}

export function pixelsInView(map: LeafletMap, scale: number): Box {
  const view = map.getBounds();
  const [left, right] = [view.getWest(), view.getEast()];
  return scaled({ left, top: -view.getNorth(), right, bottom: -view.getSouth() }, scale);
}

/** What `getPixelOrigin` will give once a zoom has ended. */
export function originAfter(map: LeafletMap, { center, zoom }: ZoomAnimEvent): Pixel {
  const corner = map.project(center, zoom).subtract(map.getSize().divideBy(2));
  return corner.subtract(map.containerPointToLayerPoint([0, 0])).round();
}
