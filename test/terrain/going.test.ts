import { describe, expect, it } from 'vitest';
import { DAY, type Going, routesOver } from '../../src/terrain';
import { groundOf } from './grounds';

const TROOPS: Going = { clear: 3, forest: 2, rough: 1, diagonal: 1.5, river: 0.5 };

describe('the going', () => {
  it.each([
    ['.', DAY / 3],
    ['f', DAY / 2],
    ['^', DAY],
    ['~', Infinity],
  ])('charges for the square entered: %s', (letter, cost) => {
    expect(routesOver(groundOf([`.${letter}`]), TROOPS).cost(0, 1)).toBe(cost);
  });

  it('charges half as much again for a diagonal', () => {
    expect(routesOver(groundOf(['..', '.f']), TROOPS).cost(0, 3)).toBe(DAY * 0.75);
  });

  it('counts a road as clear', () => {
    expect(routesOver(groundOf(['.^f'], { roads: [[0, 1, 2]] }), TROOPS).cost(0, 2)).toBe(
      (2 * DAY) / 3,
    );
  });

  it('loses time in taking to a river, but not in following it, nor at a ford', () => {
    const ground = groundOf(['...', '...', '...'], { rivers: [[1, 4, 7]], roads: [[6, 7, 8]] });
    const { stepCost } = routesOver(ground, TROOPS);
    expect(stepCost(0, 1)).toBe(DAY / 3 + DAY / 2);
    expect(stepCost(1, 4)).toBe(DAY / 3);
    expect(stepCost(6, 7)).toBe(DAY / 3);
    expect(routesOver(ground, TROOPS).route(3, 5)).toEqual([7, 5]);
  });

  it('does not slip between lakes that meet at a corner', () => {
    expect(routesOver(groundOf(['.~', '~.']), TROOPS).cost(0, 3)).toBe(Infinity);
    expect(routesOver(groundOf(['.~', '..']), TROOPS).route(0, 3)).toEqual([3]);
  });

  it('keeps the routes of different travellers apart', () => {
    const ground = groundOf(['.f']);
    expect(routesOver(ground, TROOPS)).toBe(routesOver(ground, { ...TROOPS }));
    expect(routesOver(ground, { ...TROOPS, forest: 3 }).cost(0, 1)).toBe(DAY / 3);
  });
});
