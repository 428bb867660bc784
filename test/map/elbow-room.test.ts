import { expect, it } from 'vitest';
import { clearCorner, elbowRoom } from '../../src/map/skirmish/elbow-room';
import { distance } from '../../src/terrain';

it('parts a heap of figures, and moves neither the chosen man nor one who has room', () => {
  const heap = [0, 0, 0, 0.5, 1, 1].map((x, index) => ({
    id: `man-${index}`,
    at: { x, y: 0 },
    isFixed: index === 1,
  }));
  const figures = [...heap, { id: 'alone', at: { x: 20, y: 0 }, isFixed: false }];
  const nudges = elbowRoom(figures.map((figure) => ({ ...figure, room: 2 })));
  const drawn = figures.map(({ id, at }) => {
    const { x, y } = nudges.get(id)!;
    return { x: at.x + x, y: at.y + y };
  });
  const gaps = drawn.flatMap((a, index) => drawn.slice(0, index).map((b) => distance(a, b)));
  expect(Math.min(...gaps)).toBeGreaterThan(1.95);
  expect([drawn[1], drawn.at(-1)]).toEqual([
    { x: 0, y: 0 },
    { x: 20, y: 0 },
  ]);
});

it('a name takes the first corner that hides nobody, or none', () => {
  const standing = ([x, y]) => ({ left: x - 1, top: y - 1, right: x + 1, bottom: y + 1 });
  const neighbours = [
    [3, -1.5],
    [-3, -1.5],
    [3, 1.5],
    [-3, 1.5],
  ].map(standing);
  const cornerAmong = (count) =>
    clearCorner(
      { at: { x: 0, y: 0 }, across: 2 },
      { width: 3, height: 1 },
      neighbours.slice(0, count),
    );
  expect([0, 1, 2, 3, 4].map(cornerAmong)).toEqual(['ne', 'nw', 'se', 'sw', undefined]);
});
