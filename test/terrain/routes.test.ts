import { describe, expect, it } from 'vitest';
import { Routes } from '../../src/terrain';

describe('routes', () => {
  const grid = { width: 3, height: 3 };

  it('go round dear ground, and settle a tie by the fixed order', () => {
    const routes = new Routes(grid, (_, to) => (to === 4 ? 10 : 1));
    expect(routes.route(3, 5)).toEqual([1, 5]);
    expect(routes.cost(3, 5)).toBe(2);
  });

  it('are empty at the goal, and where there is no way', () => {
    const routes = new Routes(grid, (_, to) => (to % 3 === 1 ? Infinity : 1));
    expect(routes.route(0, 0)).toEqual([]);
    expect(routes.route(0, 2)).toEqual([]);
    expect(routes.cost(0, 2)).toBe(Infinity);
  });

  it('do not depend on what was asked before', () => {
    const wide = { width: 9, height: 9 };
    const stepCost = (from: number, to: number): number => 1 + ((from * 3 + to * 7) % 5);
    const used = new Routes(wide, stepCost);
    for (let from = 0; from < 81; from++) {
      expect(used.route(from, 40)).toEqual(new Routes(wide, stepCost).route(from, 40));
    }
  });

  it('stay the same when more goals are asked for than can be remembered', () => {
    const vast = { width: 200, height: 200 };
    const stepCost = (from: number, to: number): number => 1 + ((from * 3 + to * 7) % 5);
    const used = new Routes(vast, stepCost);
    for (let count = 0; count < 160; count++) {
      const goal = 20_050 + (count % 80);
      const from = 19_050 + ((count * 7) % 80);
      expect(used.route(from, goal)).toEqual(new Routes(vast, stepCost).route(from, goal));
    }
  });
});
