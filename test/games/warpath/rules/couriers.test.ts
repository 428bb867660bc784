import { describe, expect, it } from 'vitest';
import { at, Board, RUMOUR } from '../board';

describe('a courier who meets a hostile party', () => {
  function rideInto(...script) {
    const board = new Board();
    board.party('D2', 'raid dale');
    board.courier('F2', 'anne');
    board.play('couriers', ...script);
    return board;
  }

  it.each([1, 50])('is caught on %i, and his message is lost', (roll) => {
    const board = rideInto(['courier', roll]);
    expect(board.couriers).toEqual([]);
    expect(board.place('anne').inbox).toBeNull();
  });

  it.each([51, 100])('gets past on %i', (roll) => {
    const board = rideInto(['courier', roll]);
    expect(board.place('anne').inbox).toEqual(board.news());
  });

  it('is tested when it is the party that enters his square', () => {
    const board = new Board();
    board.party('F2', 'raid anne');
    board.courier('D2', 'bute');
    board.play('marches', ['courier', 50]);
    expect(board.couriers).toEqual([]);
  });

  it('is tested once for each party', () => {
    const board = new Board();
    board.party('D2', 'raid dale');
    board.party('D2', 'raid dale', { home: 'pine' });
    board.courier('F2', 'anne');
    board.play('couriers', ['courier', 51], ['courier', 50]);
    expect(board.place('anne').inbox).toBeNull();
  });

  it('is not tested again by a party that he has passed', () => {
    const board = new Board();
    board.party('G2', 'raid anne');
    board.courier('D2', 'anne');
    board.play('marches', ['courier', 51]);
    board.state.forces[0].square = at('C2');
    board.play('couriers');
    expect(board.place('anne').inbox).toEqual(board.news());
  });

  it('has nothing to fear from one that counts as neutral', () => {
    const board = new Board();
    board.party('D2', 'return oak');
    board.courier('F2', 'anne');
    board.play('couriers');
    expect(board.place('anne').inbox).toEqual(board.news());
  });
});

describe('a courier', () => {
  it.each([
    ['.', 'G4'],
    ['f', 'E4'],
    ['^', 'C4'],
  ])('rides at twice the speed of troops: over “%s” from A4 to %s', (terrain, square) => {
    const board = new Board({ terrain });
    board.courier('A4', board.column('O4').id);
    board.play('couriers');
    expect(board.couriers).toEqual([`${square} to force-1`]);
  });

  it('follows a commander who moves', () => {
    const board = new Board();
    const column = board.column('H4', 'scene O4');
    board.courier('A4', column.id);
    board.nextDay();
    expect(board.couriers).toEqual(['G4 to force-1']);
    board.nextDay(RUMOUR);
    expect(board.events('delivered')).toMatchObject([{ turn: 3, square: at('K4') }]);
  });

  it('delivers what was known when he left', () => {
    const board = new Board();
    board.courier('K2', 'anne');
    board.burn('mill');
    board.nextDay();
    board.nextDay(['message', 1]);
    const { target, cause } = board.state.forces[0].order;
    expect(target).toBe('mill');
    expect(cause).toMatchObject({ day: 3, message: { place: 'mill', raiders: 'oak', day: 1 } });
  });
});

describe('a courier whose man is gone', () => {
  /** The column is a step from its fort, where it will be stood down. */
  function withColumnGoingHome() {
    const board = new Board();
    return { board, column: board.column('C9', 'return bute', { home: 'bute', strength: 90 }) };
  }

  it('turns to the commander nearest to himself', () => {
    const { board, column } = withColumnGoingHome();
    board.courier('E3', column.id);
    board.play('marches');
    expect(board.couriers).toEqual(['E3 to anne']);
  });

  it('does not turn back to tell a fort of its own siege', () => {
    const { board, column } = withColumnGoingHome();
    board.courier('E3', column.id, board.news('anne'));
    board.play('marches');
    expect(board.couriers).toEqual(['E3 to bute']);
  });

  it('turns to GHQ when no regulars are left, unless it has been asked', () => {
    const board = new Board();
    board.courier('E3', 'anne');
    board.courier('E4', 'anne');
    board.burn('anne', 'bute');
    board.play('evening');
    expect(board.couriers).toEqual(['E3 to ghq']);
  });
});

it('word sent on to a column that comes home first is brought back, and the fort answers it', () => {
  const board = new Board();
  board.column('C2', 'return anne', { home: 'anne', strength: 90 });
  board.place('anne').inbox = board.news();
  board.play('responses');
  expect(board.couriers).toEqual(['B2 to force-1']);
  board.play('marches');
  expect(board.couriers).toEqual(['B2 to anne']);
  board.nextDay(['message', 10]);
  expect(board.forces).toEqual(['90 regulars at E2: scene mill']);
});
