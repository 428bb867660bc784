import { describe, expect, it } from 'vitest';
import { Board, RUMOUR } from '../board';

/** A courier reaches the entry road on day 2. */
function askedOnDayTwo(roll, board = new Board()) {
  board.courier('C5', 'ghq');
  board.nextDay(['ghq', roll]);
  return board;
}

/** A fort with too few men to march gets a message today. */
function callAgain(board) {
  board.thin('bute', 40);
  board.place('bute').inbox = board.news();
  board.play('responses');
  return board.couriers;
}

describe('GHQ', () => {
  it.each([1, 30])('has none to spare on %i', (roll) => {
    const board = askedOnDayTwo(roll);
    board.quietUntil(12);
    expect(board.forces).toEqual([]);
    expect(board.place('anne').strength).toBe(180);
  });

  it.each([
    [31, 30],
    [60, 30],
    [61, 60],
    [80, 60],
    [81, 90],
    [95, 90],
    [96, 180],
    [100, 180],
  ])('on %i sends %i, who appear on the road seven days later', (roll, men) => {
    const board = askedOnDayTwo(roll);
    board.quietUntil(8);
    expect(board.forces).toEqual([]);
    board.nextDay();
    expect(board.forces).toEqual([`${men} regulars at A5: join anne`]);
  });

  it('does not answer before the courier has reached the entry road', () => {
    const board = new Board();
    board.courier('H5', 'ghq');
    board.nextDay();
    expect(board.couriers).toEqual(['B5 to ghq']);
  });
});

describe('reinforcements', () => {
  function arrived(board = new Board()) {
    board.state.request = { status: 'granted', strength: 60, arrivesOn: 1 };
    // Played on, so that losing both forts does not end the day's business.
    board.state.result = 'nations';
    board.play('evening');
    return board;
  }

  it('join the garrison of the senior fort', () => {
    const board = arrived();
    board.quietUntil(3);
    expect(board.forces).toEqual([]);
    expect(board.place('anne').strength).toBe(240);
  });

  it('make for the next fort if the senior has fallen', () => {
    const board = new Board();
    board.burn('anne');
    expect(arrived(board).forces).toEqual(['60 regulars at A5: join bute']);
  });

  it('join the largest regular column if no fort stands', () => {
    const board = new Board();
    board.burn('anne', 'bute');
    board.column('B5', 'wait', { strength: 70 });
    board.column('D5', 'wait', { strength: 80 });
    arrived(board).nextDay();
    expect(board.forces).toEqual(['70 regulars at B5: wait', '140 regulars at D5: wait']);
  });

  it('may meet an enemy at the entry road', () => {
    const board = new Board();
    board.party('A5', 'raid dale');
    board.state.request = { status: 'granted', strength: 60, arrivesOn: 1 };
    expect(board.playUntil('spot-woodsmen', 'evening').about).toBe('force-2');
  });

  it('act on a message that finds them first', () => {
    const board = arrived();
    board.courier('B5', 'force-1');
    board.nextDay(['message', 61]);
    expect(board.forces).toEqual(['60 regulars at D5: defend ford']);
  });

  it('march on if they take it for a rumour', () => {
    const board = arrived();
    board.courier('B5', 'force-1');
    board.nextDay(RUMOUR);
    expect(board.state.forces[0].order).toMatchObject({ kind: 'join', target: 'anne' });
  });
});

describe('the one request', () => {
  it('is open while its courier rides', () => {
    const board = new Board();
    board.courier('H5', 'ghq');
    expect(callAgain(board)).toEqual(['H5 to ghq']);
  });

  it('closes on refusal', () => {
    expect(callAgain(askedOnDayTwo(30))).toEqual(['B9 to ghq']);
  });

  it('closes when the troops arrive, and not before', () => {
    const board = askedOnDayTwo(31);
    board.quietUntil(8);
    expect(callAgain(board)).toEqual([]);
    board.nextDay();
    expect(callAgain(board)).toEqual(['B9 to ghq']);
  });

  it('closes seven days after its courier is lost', () => {
    const board = new Board();
    const party = board.party('B5', 'raid dale');
    board.courier('C5', 'ghq');
    board.play('couriers', ['courier', 1]);
    board.order(party, 'return oak');
    board.quietUntil(7);
    expect(callAgain(board)).toEqual([]);
    board.nextDay();
    expect(callAgain(board)).toEqual(['B9 to ghq']);
  });
});
