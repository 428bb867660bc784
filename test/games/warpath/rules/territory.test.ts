import { describe, expect, it } from 'vitest';
import { isHostile } from '../../../../src/games/warpath';
import {
  at,
  Board,
  COLUMN_RESTS,
  COLUMN_RETIRES,
  CROWN_WINS,
  NATIONS_WIN,
  PARTY_GOES_HOME,
  TRIBE_KEEPS_AWAY,
} from '../board';

const SEEN_FIRST = ['surprise', 6];

/** A column crosses into oak land at M1, on its way to O1. */
function trespass(board, ...script) {
  const column = board.column('L1', 'scene O1', { strength: 90 });
  board.play('marches', ...script);
  return column;
}

describe('a neutral tribe whose land is entered', () => {
  it.each([1, 50])('keeps away on %i, and is tested only at the border', (roll) => {
    const board = new Board();
    trespass(board, ['territory', roll]);
    expect(board.forces).toEqual(['90 regulars at O1: wait']);
    expect(board.place('oak').strength).toBe(60);
  });

  it.each([51, 100])('lays an ambush on %i with half the village', (roll) => {
    const board = new Board();
    trespass(board, ['territory', roll], SEEN_FIRST, NATIONS_WIN, PARTY_GOES_HOME, COLUMN_RETIRES);
    expect(board.events('fight')).toMatchObject([
      { square: at('M1'), ambusher: 'force-2', nations: { men: 30 } },
    ]);
    expect(board.forces).toEqual([
      '75 regulars at L1: retire mill',
      '27 warriors at M1: return oak',
    ]);
  });

  it('has not risen by an ambush', () => {
    const board = new Board();
    trespass(board, ['territory', 51], SEEN_FIRST, NATIONS_WIN, PARTY_GOES_HOME, COLUMN_RETIRES);
    expect(isHostile(board.state, board.place('oak'))).toBe(false);
    board.nextDay();
    expect(board.place('oak')).toMatchObject({ strength: 57, risen: false, provoked: false });
  });

  it('falls back on its village if the ambush fails, with no after-raid roll', () => {
    const board = new Board();
    trespass(board, ['territory', 51], SEEN_FIRST, CROWN_WINS, COLUMN_RESTS);
    expect(board.forces).toEqual(['84 regulars at M1: wait']);
    expect(board.place('oak').strength).toBe(52);
  });

  it.each([
    [45, 'raid mill', true],
    [91, 'shelter pine', false],
  ])('rolls after a victorious ambush like any party: on %i, %s', (roll, order, hostile) => {
    const board = new Board();
    trespass(
      board,
      ['territory', 51],
      SEEN_FIRST,
      NATIONS_WIN,
      ['after-raid', roll],
      COLUMN_RETIRES,
    );
    expect(board.forces[1]).toBe(`27 warriors at M1: ${order}`);
    expect([isHostile(board.state, board.place('oak')), board.place('oak').risen]).toEqual([
      hostile,
      false,
    ]);
  });

  it.each([
    ['could field only 14', (board) => board.thin('oak', 29), 14],
    ['has a party out', (board) => board.party('E7', 'return oak'), 15],
  ])('lays its ambush though it %s', (_, arrange, men) => {
    const board = new Board();
    arrange(board);
    trespass(board, ['territory', 100], SEEN_FIRST, CROWN_WINS, COLUMN_RESTS);
    expect(board.events('fight')).toMatchObject([{ nations: { men } }]);
  });

  it('lays none with one man at home', () => {
    const board = new Board();
    board.thin('oak', 1);
    expect(trespass(board, ['territory', 100]).square).toBe(at('O1'));
  });

  it('tests militia too', () => {
    const board = new Board();
    board.put('militia', 'L1', 'scene O1');
    expect(board.playUntil('territory', 'marches').subject).toBe('oak');
  });

  it.each([
    [5, []],
    [6, [TRIBE_KEEPS_AWAY]],
  ])('tests a column once in five days: back on day %i, %j', (day, script) => {
    const board = new Board();
    const column = trespass(board, TRIBE_KEEPS_AWAY);
    board.state.turn = day;
    column.square = at('L1');
    board.order(column, 'scene O1');
    board.play('marches', ...script);
    expect(column.square).toBe(at('O1'));
  });

  it('tests each column, and each tribe tests for itself', () => {
    const board = new Board();
    const first = trespass(board, TRIBE_KEEPS_AWAY);
    trespass(board, TRIBE_KEEPS_AWAY);
    board.order(first, 'scene O6');
    board.nextDay();
    board.nextDay(TRIBE_KEEPS_AWAY);
    expect(board.events('trespass').map(({ village }) => village)).toEqual(['oak', 'oak', 'pine']);
  });

  it('does not fight troops who only pass through its village', () => {
    const board = new Board();
    board.column('L2', 'scene O2');
    board.play('marches', TRIBE_KEEPS_AWAY);
    expect(board.forces).toEqual(['30 regulars at O2: wait']);
  });
});

it.each([
  ['hostile', (board) => board.party('E7', 'raid dale')],
  ['burned out', (board) => board.burn('oak')],
])('a tribe that is %s makes no test', (_, arrange) => {
  const board = new Board();
  arrange(board);
  expect(trespass(board).square).toBe(at('O1'));
});

describe('a village attacked', () => {
  function attackOak(board, ...script) {
    board.column('M2', 'attack oak', { strength: 90 });
    board.play('marches', ...script);
    return board;
  }

  it('is burned if it loses, and its survivors join the nearest', () => {
    const board = attackOak(new Board(), CROWN_WINS, COLUMN_RESTS);
    expect(board.place('oak')).toMatchObject({ status: 'burned', strength: 0 });
    expect(board.forces).toEqual(['81 regulars at N2: wait', '45 warriors at N3: return pine']);
    board.quietUntil(3);
    expect(board.place('pine').strength).toBe(105);
  });

  it('is provoked if it stands, and sends a party against the nearest settlement', () => {
    const board = attackOak(new Board(), NATIONS_WIN, COLUMN_RETIRES);
    board.nextMorning();
    expect(board.forces).toContain('27 warriors at N2: raid mill');
    expect(board.place('oak')).toMatchObject({ provoked: false, risen: false });
  });

  it('waits for its warriors to come home before it takes revenge', () => {
    const board = new Board();
    board.party('N5', 'return oak', { foughtOn: 1 });
    board.party('E7', 'besiege dale', { home: 'elm' });
    attackOak(board, NATIONS_WIN, COLUMN_RETIRES);
    board.nextMorning();
    expect(board.place('oak').provoked).toBe(true);
    board.play('marches');
    board.nextMorning();
    expect(board.forces).toContain('28 warriors at N2: raid mill');
  });

  it('is not provoked if it is hostile already', () => {
    const board = new Board();
    board.party('E7', 'raid dale');
    expect(attackOak(board, NATIONS_WIN, COLUMN_RETIRES).place('oak').provoked).toBe(false);
  });

  it.each([
    ['scene O2', false],
    ['attack oak', true],
  ])('by way of its own ambush, of troops ordered to “%s”: provoked, %s', (order, provoked) => {
    const board = new Board();
    board.place('oak').land = [at('N2')];
    board.column('M2', order);
    board.play(
      'marches',
      ['territory', 51],
      SEEN_FIRST,
      NATIONS_WIN,
      PARTY_GOES_HOME,
      COLUMN_RETIRES,
    );
    expect(board.place('oak').provoked).toBe(provoked);
  });
});
