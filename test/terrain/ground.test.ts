import { describe, expect, it } from 'vitest';
import {
  columnLetters,
  gridReference,
  nearest,
  neighboursOf,
  squareNamed,
  terrainAt,
} from '../../src/terrain';
import { groundOf } from './grounds';

describe('the ground', () => {
  const ground = groundOf(['.f^', '~..', '...']);

  it('reads terrain along the rows from the north-west', () => {
    const terrain = [0, 1, 2, 3].map((square) => terrainAt(ground, square));
    expect(terrain).toEqual(['clear', 'forest', 'rough', 'lake']);
  });

  it('lists sides before corners, and does not wrap round the edge', () => {
    expect(neighboursOf(ground, 4)).toEqual([1, 5, 7, 3, 2, 8, 6, 0]);
    expect(neighboursOf(ground, 2)).toEqual([5, 1, 4]);
  });

  it('finds the nearest by straight line, and the first of a tie', () => {
    expect(nearest(ground, 4, [{ square: 0 }, { square: 5 }, { square: 1 }])).toEqual({
      square: 5,
    });
    expect(nearest(ground, 4, [])).toBeUndefined();
  });

  it('letters the columns past Z', () => {
    expect([0, 25, 26, 51, 52, 199].map(columnLetters)).toEqual(['A', 'Z', 'AA', 'AZ', 'BA', 'GR']);
    expect(gridReference(ground, 7)).toBe('B3');
  });
});

it('reads a typed grid reference, and none that is off the map', () => {
  const grid = { width: 30, height: 15 };
  const typed = ['A1', ' f7 ', 'AD 15', 'AE1', 'A16', 'A0', '7F', ''];
  expect(typed.map((reference) => squareNamed(grid, reference))).toEqual([
    0,
    185,
    449,
    ...Array(5).fill(undefined),
  ]);
});
