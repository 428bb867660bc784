import TinyQueue from 'tinyqueue';
import { type Random, sumOf } from '../../../engine';
import {
  best,
  boxOf,
  distanceSquared,
  type Field,
  type Grid,
  sidesOf,
  type Square,
} from '../../../terrain';

/** Land in one piece, and the square in the heart of it. */
export interface District {
  seat: Square;
  land: Square[];
}

const SETTLINGS = 5;
const LEVELLING = 0.5;

/** Divides land into districts of about one size. Their bounds tend to lie where `toil` is high. */
export function partition(
  grid: Grid,
  land: readonly Square[],
  count: number,
  toil: Field,
  random: Random,
): District[] {
  const within = new Set(land);
  const sides = new Map(
    land.map((square) => [square, sidesOf(grid, square).filter((side) => within.has(side))]),
  );
  const seats = random.draw(land, 1);
  while (seats.length < count) {
    const remoteness: Field = (square) =>
      Math.min(...seats.map((seat) => distanceSquared(grid, seat, square)));
    seats.push(best(land, remoteness) ?? 0);
  }
  let starts = seats.map(() => 0);
  let districts = spreadFrom(seats, starts, sides, toil);
  for (let round = 0; round < SETTLINGS; round++) {
    const hearts = districts.map((district) => heartOf(grid, district.land));
    // A district that has too much sets out later, and so loses ground to its neighbours.
    const fair = Math.sqrt(land.length / count);
    starts = districts.map(
      (district, index) =>
        (starts[index] ?? 0) + LEVELLING * (Math.sqrt(district.land.length) - fair),
    );
    districts = spreadFrom(hearts, starts, sides, toil);
  }
  return districts;
}

function spreadFrom(
  seats: Square[],
  starts: number[],
  sides: Map<Square, Square[]>,
  toil: Field,
): District[] {
  const districts = seats.map((seat): District => ({ seat, land: [] }));
  const claims = new TinyQueue(
    districts.map((district, index) => ({
      district,
      square: district.seat,
      cost: starts[index] ?? 0,
    })),
    (a, b) => a.cost - b.cost,
  );
  // A square costs the same from every side, so the first to reach it has it.
  const taken = new Set(seats);
  for (let claim = claims.pop(); claim; claim = claims.pop()) {
    const { district, square, cost } = claim;
    district.land.push(square);
    for (const side of sides.get(square) ?? []) {
      if (taken.has(side)) continue;
      taken.add(side);

      claims.push({ district, square: side, cost: cost + toil(side) });
    }
  }
  return districts;
}

function heartOf(grid: Grid, land: readonly Square[]): Square {
  const x = sumOf(land, (square) => boxOf(grid, square).left) / land.length;
  const y = sumOf(land, (square) => boxOf(grid, square).top) / land.length;
  const nearness: Field = (square) => {
    const [east, south] = [boxOf(grid, square).left - x, boxOf(grid, square).top - y];
    return -east * east - south * south;
  };
  return best(land, nearness) ?? 0;
}
