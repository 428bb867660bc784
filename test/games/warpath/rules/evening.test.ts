import { describe, expect, it } from 'vitest';
import { Board } from '../board';

describe('a column idle since day 1', () => {
  function idleAt(where, options, on = true) {
    const board = new Board();
    board.column(where, 'wait', options);
    board.runner.command({
      type: 'house-rules',
      rules: { ...board.state.scenario, houseRules: { idleColumnsReturn: on } },
    });
    return board;
  }

  it('waits for ever without the house rule', () => {
    const board = idleAt('E4', { home: 'bute' }, false);
    board.quietUntil(30);
    expect(board.forces).toEqual(['30 regulars at E4: wait']);
  });

  it('goes back to base after seven days with it', () => {
    const board = idleAt('E4', { home: 'bute' });
    board.quietUntil(7);
    expect(board.forces).toEqual(['30 regulars at E4: wait']);
    board.nextDay();
    expect(board.forces).toEqual(['30 regulars at E4: return bute']);
  });

  it('rejoins the garrison if it is a sortie camped at home', () => {
    const board = idleAt('B9', { home: 'bute' });
    board.quietUntil(9);
    expect(board.place('bute').strength).toBe(180);
  });

  it('is left in peace if it is a company of rangers in its fort', () => {
    const board = idleAt('B9', { home: 'bute', rangers: true, sortie: false });
    board.quietUntil(20);
    expect(board.events('ordered')).toEqual([]);
  });
});

it('warriors with no village left to go to scatter', () => {
  const board = new Board();
  board.party('E4', 'return oak');
  board.burn('oak', 'pine', 'elm');
  board.play('evening');
  expect(board.forces).toEqual([]);
  expect(board.state.ledger.nations.scattered).toBe(30);
});
