import { fanOut } from '../../../../map/layout/fan';
import type { Label } from '../../../../map/pieces/LabelLayer';
import type { Point } from '../../../../terrain';
import type { Campaign, Courier, Force } from '../..';

export function labelsOf({ places }: Campaign): Label[] {
  return places.map(({ id, square, name, kind, status }) => ({
    id,
    square,
    text: name,
    rank: kind === 'fort' ? 1 : 2,
    faded: status !== 'standing',
  }));
}

/** Every force and courier, with where it stands in its square. */
export function countersOf({
  places,
  forces,
  couriers,
}: Campaign): { piece: Force | Courier; offset: Point | undefined }[] {
  const travellers = [...forces, ...couriers];
  const sites = new Set(places.map(({ square }) => square));
  const counts = new Map<number, number>();
  for (const { square } of travellers) counts.set(square, (counts.get(square) ?? 0) + 1);
  const fans = new Map(
    [...counts].map(([square, count]) => [square, fanOut(count, sites.has(square))]),
  );
  return travellers.map((piece) => ({ piece, offset: fans.get(piece.square)?.shift() }));
}
