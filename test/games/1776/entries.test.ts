import { expect, it } from 'vitest';
import { copyOf } from '../../../src/engine';
import { army, Board, british } from './board';

const correction = {
  type: 'correct',
  force: 'boston',
  role: 'british',
  at: 'boston',
  isInField: false,
  isEntrenched: false,
  units: { BR: 1 },
};
const move = {
  type: 'move',
  force: 'boston',
  to: 'newport',
  isInField: false,
  isByBateau: false,
  units: { BR: 1 },
};

it.each([
  [{ ...correction, units: { BR: -1 } }, 'whole number from 0 to 999'],
  [{ ...correction, units: { BR: 1.5 } }, 'whole number'],
  [{ ...correction, units: { CA: 1 } }, 'the British side has no Continentals'],
  [{ ...correction, units: {} }, 'at least one counter'],
  [{ ...correction, units: { F: 2 } }, 'only one fort'],
  [{ ...correction, at: 'canada-10' }, 'never on the off-board chart'],
  [{ ...correction, force: null }, 'already has a force in Boston'],
  [
    { ...correction, force: 'army', role: 'army', at: 'canada-10', units: { CA: 1, F: 1 } },
    'not on the chart',
  ],
  [
    { ...correction, force: 'army', role: 'army', units: { CA: 1, F: 1 } },
    'Boston already has a fort',
  ],
  [{ ...move, units: { BR: 6 } }, 'from 0 to 5'],
  [{ ...move, units: { F: 1 } }, 'A fort cannot move'],
  [{ ...move, to: 'army' }, 'cannot be attacked'],
])('refuses %j, and changes nothing', (command, cause) => {
  const board = new Board(army('canada-10', { CA: 5 }), british('boston', { BR: 5, F: 1 }));
  const before = copyOf(board.state);
  expect(() => board.runner.command(command)).toThrow(cause);
  expect(board.state).toEqual(before);
});

it('adds reinforcements to an area’s army, or forms one, and refuses stores for nobody', () => {
  const levy = (counts) =>
    new Board(army('albany', { CA: 5 })).step(
      'reinforcements',
      ['any-reinforcements', 'some'],
      ['reinforcements', counts],
    );
  const board = levy({ 'middle-states-FR': 2, 'deep-south-RM': 3 });
  expect(board.chores).toEqual(['Add 2 French regulars to the Americans at Albany.']);
  expect(board.state.forces[1]).toMatchObject({
    role: 'army',
    at: 'deep-south-0',
    units: { RM: 3 },
  });
  expect(() => levy({ 'canada-S': 1 })).toThrow('Canada has no army');
});

it('keeps winter from December to March', () => {
  const board = new Board();
  const winters = Array.from({ length: 13 }, (_, turn) => {
    Object.assign(board.state, { turn, queue: [{ step: 'month' }] });
    board.runner.advance();
    return board.state.isWinter ? board.game.nameOfTurn(board.state, turn + 1) : [];
  });
  expect(winters.flat()).toEqual(['December 1776', 'January 1777', 'February 1777', 'March 1777']);
});
