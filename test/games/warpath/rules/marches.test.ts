import { describe, expect, it } from 'vitest';
import { at, Board, NEIGHBOURS_STAND_TO, UNSEEN } from '../board';

/** Where a force stands at the end of each of the next days. */
function itinerary(board, force, days) {
  return Array.from({ length: days }, () => {
    board.nextDay();
    return /at (\w+)/.exec(board.show(force))[1];
  });
}

const ROW_FOUR = [...'ABCDEFGHIJKLMNO'].map((letter) => `${letter}4`);
const DOWN_C = Array.from({ length: 12 }, (_, y) => `C${y + 1}`);

describe('a day’s march', () => {
  describe.each([
    ['clear', '.', ['D4', 'G4'], ['D4', 'G4']],
    ['forest', 'f', ['C4', 'E4'], ['D4', 'G4']],
    ['rough', '^', ['B4', 'C4'], ['C4', 'E4']],
  ])('from A4 in %s country', (_, terrain, troops, woodsmen) => {
    it.each([
      ['regulars', {}, troops],
      ['militia', {}, troops],
      ['refugees', {}, troops],
      ['regulars', { rangers: true }, woodsmen],
      ['warriors', { home: 'oak' }, woodsmen],
    ])('takes %s %j to %j', (kind, options, stages) => {
      const board = new Board({ terrain });
      expect(itinerary(board, board.put(kind, 'A4', 'scene O4', options), 2)).toEqual(stages);
    });
  });

  it('costs half as much again on a diagonal', () => {
    const board = new Board();
    expect(itinerary(board, board.column('C1', 'scene G5'), 2)).toEqual(['E3', 'G5']);
  });

  it('carries its fractions to the next day', () => {
    const board = new Board({ terrain: '^' });
    expect(itinerary(board, board.column('C1', 'scene G5'), 4)).toEqual(['C1', 'D2', 'E3', 'E3']);
  });

  it('counts a road as clear', () => {
    const board = new Board({ terrain: '^', roads: [ROW_FOUR] });
    expect(itinerary(board, board.column('A4', 'scene O4'), 1)).toEqual(['D4']);
  });

  it('takes the quickest route and not the straightest', () => {
    const board = new Board({ terrain: '^', roads: [ROW_FOUR] });
    const stages = itinerary(board, board.column('A3', 'scene G3'), 4);
    expect([stages[0], stages[3]]).toEqual(['C4', 'G3']);
  });

  it('goes round a lake', () => {
    const board = new Board({ lakes: ['C3', 'C4'] });
    itinerary(board, board.column('B4', 'scene D4'), 1);
    expect(board.events('moved').map(({ square }) => square)).toEqual([at('C5'), at('D4')]);
  });

  it.each([
    ['is slowed by a river', [], 'B4'],
    ['is not slowed at a ford', [ROW_FOUR], 'D4'],
  ])('%s', (_, roads, square) => {
    const board = new Board({ rivers: [DOWN_C], roads });
    expect(itinerary(board, board.column('A4', 'scene O4'), 1)).toEqual([square]);
  });

  it('has more impulses for a force that is too fast for six', () => {
    const board = new Board();
    const { scenario } = board.state;
    board.state.scenario = { ...scenario, figures: { ...scenario.figures, troopsClear: 5 } };
    const column = board.column('A4', 'scene O4', { provisionedFor: 2 });
    expect(itinerary(board, column, 1)).toEqual(['K4']);
  });
});

describe('enemies marching at each other', () => {
  it.each(['D2', 'E2', 'F2', 'G2'])(
    'neither swap nor jump: a column at C2, a party at %s',
    (to) => {
      const board = new Board();
      board.column('C2', 'scene G2');
      board.party(to, 'raid anne');
      board.playUntil('spot-woodsmen', 'marches');
      const [column, party] = board.state.forces;
      expect(column.square).toBe(party.square);
    },
  );
});

describe('a square entered', () => {
  const tablesRolled = (board) => board.events('roll').map(({ table }) => table);

  it('calls for the territory test before an encounter', () => {
    const board = new Board();
    board.party('M7', 'besiege mill');
    board.column('L7', 'scene M7');
    board.play('marches', ['territory', 1], ...UNSEEN);
    expect(tablesRolled(board)).toEqual(['territory', 'spot-woodsmen', 'spot-troops']);
  });

  it('calls for the siege and its alarm before an encounter', () => {
    const board = new Board();
    board.party('K2', 'raid mill');
    board.put('refugees', 'H2', 'refuge anne', { foughtOn: 1 });
    board.play('marches', ['siege', 2], NEIGHBOURS_STAND_TO, ...UNSEEN);
    expect(tablesRolled(board)).toEqual(['siege', 'neighbours', 'spot-woodsmen', 'spot-troops']);
  });

  it('calls for an encounter before the settlement test', () => {
    const board = new Board();
    board.party('H2', 'raid dale', { foughtOn: 1 });
    board.column('G2', 'defend mill');
    board.play('marches', ...UNSEEN, ['settlement', 80]);
    expect(tablesRolled(board)).toEqual(['spot-woodsmen', 'spot-troops', 'settlement']);
  });
});
