import { describe, expect, it } from 'vitest';
import { move, pathTo, reach } from '../../../src/games/ambush';
import { coverAt } from '../../../src/skirmish';
import { Table } from './table';

const at = (x, y) => ({ x, y });
const HOUSE = { id: 'building-1', kind: 'building', spine: [at(13, 23), at(13, 25)], radius: 1 };

describe('a building', () => {
  const { state } = new Table([HOUSE]);
  const { field } = state.scenario;

  it('is passed by its nearer corners, and the way round counts against the move', () => {
    const way = [at(11.7, 26.3), at(14.3, 26.3), at(16, 24.5)];
    expect(pathTo(field, at(10, 24.5), at(16, 24.5))).toEqual(way);
    expect(reach(state, at(11.7, 24.3), at(14.3, 24.3), 3)).toEqual(at(12.7, 26.3));
  });

  it('stops a man at its wall, in cover', () => {
    expect(reach(state, at(10, 24), at(12.5, 24), 6)).toEqual(at(11.7, 24));
    expect(reach(state, at(10, 24), at(13, 24), 6)).toEqual(at(11.7, 24));
    expect(coverAt(field, at(11.7, 24))?.id).toBe(HOUSE.id);
  });

  it('lets out those who hid in it', () => {
    expect(reach(state, at(12.6, 24), at(8, 24), 6)).toEqual(at(8, 24));
  });

  it('is walked round a leg at a time', () => {
    const walking = new Table([HOUSE], [[11.7, 25]]).state;
    walking.tested.push({ id: HOUSE.id, figures: 0 });
    const [man] = walking.men;
    man.goal = at(14.3, 25);
    const steps = [1, 2, 3].map(() => {
      move({ state: walking, record: () => {}, next: () => {} });
      return man.at;
    });
    expect(steps).toEqual([at(11.7, 26.3), at(14.3, 26.3), at(14.3, 25)]);
    expect(man).toMatchObject({ goal: null, left: 0.8 });
  });
});
