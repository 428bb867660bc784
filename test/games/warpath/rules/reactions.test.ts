import { describe, expect, it } from 'vitest';
import {
  at,
  Board,
  COLUMN_RESTS,
  COLUMN_RETIRES,
  CROWN_WINS,
  NATIONS_WIN,
  NOTHING_FOUND,
  PARTY_GOES_HOME,
} from '../board';
import { besiege, brawl } from '../scenes';

describe('after a raid on mill, the party', () => {
  function raid(result, roll, board = new Board()) {
    const party = besiege(board, 'mill', 0);
    board.play('assaults', result, ['after-raid', roll]);
    return [`${party.order.kind} ${party.order.target}`, party.hostile];
  }

  it.each([
    [1, 'raid ford', true],
    [45, 'raid ford', true],
    [46, 'return oak', false],
    [90, 'return oak', false],
    [91, 'shelter pine', false],
    [100, 'shelter pine', false],
  ])('that won, on %i: %s', (roll, order, hostile) => {
    expect(raid(NATIONS_WIN, roll)).toEqual([order, hostile]);
  });

  it.each([
    [1, 'raid ford', true],
    [15, 'raid ford', true],
    [16, 'return oak', false],
    [60, 'return oak', false],
    [61, 'shelter pine', false],
    [70, 'shelter pine', false],
    [71, 'shelter pine', false],
    [100, 'shelter pine', false],
  ])('that lost, on %i + 30: %s', (roll, order, hostile) => {
    expect(raid(CROWN_WINS, roll)).toEqual([order, hostile]);
  });

  it.each(['regulars', 'militia', 'refugees'])('attacks %s if they are the nearest', (kind) => {
    const board = new Board();
    const quarry = board.put(kind, 'F2', 'scene A1');
    expect(raid(NATIONS_WIN, 1, board)).toEqual([`hunt ${quarry.id}`, true]);
  });

  it('attacks a fort if that is the nearest', () => {
    const board = new Board({ without: ['ford'] });
    expect(raid(NATIONS_WIN, 1, board)).toEqual(['raid anne', true]);
  });

  it.each([
    ['hostile', (board) => board.party('E7', 'raid dale', { home: 'pine' })],
    ['out of the war', (board) => (board.place('pine').outOfWar = true)],
    ['burned out', (board) => board.burn('pine')],
  ])('seeks no shelter with a tribe that is %s', (_, arrange) => {
    const board = new Board();
    arrange(board);
    expect(raid(NATIONS_WIN, 91, board)).toEqual(['shelter elm', false]);
  });

  it('shelters in the nearest territory, though another’s village is nearer', () => {
    const board = new Board();
    board.place('elm').land.push(at('J2'));
    expect(raid(NATIONS_WIN, 91, board)).toEqual(['shelter elm', false]);
  });

  it('goes home if there is no other tribe to shelter it', () => {
    const board = new Board({ without: ['pine', 'elm'] });
    expect(raid(NATIONS_WIN, 91, board)).toEqual(['return oak', false]);
  });
});

describe('after a fight in the field, a party', () => {
  it.each([
    ['beat', [NATIONS_WIN, ['after-raid', 1], COLUMN_RETIRES]],
    ['lost to', [CROWN_WINS, ['after-raid', 1], COLUMN_RESTS]],
  ])('does not count the column that it %s as the nearest', (_, script) => {
    const { board, party } = brawl();
    board.play('marches', ...script);
    expect(party.order).toMatchObject({ kind: 'raid', target: 'ford' });
  });

  it.each([
    [7, '5 warriors at K4: raid ford'],
    [19, '14 warriors at K4: raid ford'],
  ])('of %i rolls like any other, however few are left', (strength, after) => {
    const { board, party } = brawl('J4', { party: { strength } });
    board.play('marches', CROWN_WINS, ['after-raid', 1], COLUMN_RESTS);
    expect(board.show(party)).toBe(after);
  });

  it('beaten on its own land falls back on its village, unrolled', () => {
    const { board, party } = brawl('M3');
    board.play('marches', CROWN_WINS, COLUMN_RESTS);
    expect(board.show(party)).toBe('22 warriors at N3: fall-back oak');
    board.nextDay();
    expect(board.place('oak').strength).toBe(52);
  });

  it.each([
    ['beaten on another tribe’s land', 'M6', [CROWN_WINS, PARTY_GOES_HOME, COLUMN_RESTS]],
    ['victorious on its own', 'M3', [NATIONS_WIN, PARTY_GOES_HOME, COLUMN_RETIRES]],
  ])('%s rolls as usual', (_, where, script) => {
    const { board, party } = brawl(where);
    board.play('marches', ...script);
    expect(party.order).toMatchObject({ kind: 'return', cause: { roll: { roll: 50 } } });
  });

  it('that falls back on another tribe’s village, as the nearest, stays as guests', () => {
    const { board, party } = brawl('M5');
    board.place('oak').land.push(at('M5'), at('N5'));
    board.play('marches', CROWN_WINS, COLUMN_RESTS);
    board.nextDay();
    expect(board.show(party)).toBe('22 warriors at N7: guest pine');
  });

  it('of guests who have held their hosts’ village stays on, unrolled', () => {
    const board = new Board();
    const guests = board.party('N2', 'guest oak', { home: 'pine' });
    board.column('M2', 'attack oak');
    board.play('marches', NATIONS_WIN, COLUMN_RETIRES);
    expect(guests.order.kind).toBe('guest');
  });
});

/** Sixty men of Fort Bute, with a cannon, fight at J4. */
function fightAs(column, ...script) {
  const scene = brawl('J4', { column: { home: 'bute', strength: 60, cannon: true, ...column } });
  scene.board.play('marches', ...script);
  return scene;
}

const win = (roll) => fightAs({}, CROWN_WINS, PARTY_GOES_HOME, ['after-victory', roll]);
const lose = (roll, column = {}) =>
  fightAs(column, NATIONS_WIN, PARTY_GOES_HOME, ['after-defeat', roll]);

/** Sets a column down beside its fort, and marches it in. */
function marchIntoBute(board, column) {
  column.square = at('C9');
  board.nextDay();
  return board.place('bute').strength;
}

describe('after a victory, a column', () => {
  it.each([
    [1, 'J4: return bute'],
    [20, 'J4: return bute'],
    [21, 'J4: camp ford'],
    [40, 'J4: camp ford'],
    [41, 'J4: attack oak'],
    [60, 'J4: attack oak'],
    [61, 'J4: wait'],
    [80, 'J4: wait'],
    [81, 'K4: pursue force-1'],
    [100, 'K4: pursue force-1'],
  ])('on %i is at %s', (roll, after) => {
    const { board, column } = win(roll);
    expect(board.show(column)).toBe(`54 regulars at ${after}`);
  });

  it('attacks the nearest village though it is neutral and the enemy’s is not', () => {
    const { board, column } = brawl('K8');
    board.play('marches', CROWN_WINS, ['after-raid', 1], ['after-victory', 41]);
    expect(column.order).toMatchObject({ kind: 'attack', target: 'pine' });
  });

  it('stays in camp until a message comes', () => {
    const { board } = win(21);
    board.nextDay(NOTHING_FOUND);
    board.quietUntil(20);
    expect(board.forces).toEqual(['54 regulars at H5: wait']);
  });

  it('draws no replacements at base', () => {
    const { board, column } = win(1);
    expect(marchIntoBute(board, column)).toBe(174);
  });
});

describe('after a defeat, a column', () => {
  it.each([1, 35])('returns to base on %i, and has its losses made good', (roll) => {
    const { board, column } = lose(roll);
    expect(board.show(column)).toBe('45 regulars at I4: refit bute');
    expect(marchIntoBute(board, column)).toBe(180);
    expect(board.state.ledger.crown.arrived).toBe(15);
  });

  it.each([36, 55])('retires on %i with its cannon, and waits', (roll) => {
    const { board, column } = lose(roll);
    expect(board.couriers).toEqual([]);
    board.nextDay(NOTHING_FOUND);
    expect(board.show(column)).toBe('45 regulars at H5: wait');
    expect(column.cannon).toBe(true);
  });

  it.each([56, 100])('flees on %i without its cannon, sends to GHQ, and waits', (roll) => {
    const { board, column } = lose(roll);
    expect(board.couriers).toEqual(['I4 to ghq']);
    board.nextDay(NOTHING_FOUND);
    expect(board.show(column)).toBe('45 regulars at H5: wait');
    expect(column.cannon).toBe(false);
  });

  it('of militia, routed, sends to the nearest regulars instead', () => {
    const { board } = lose(56, { kind: 'militia', home: 'glen' });
    expect(board.couriers).toEqual(['I4 to anne']);
    expect(board.state.couriers[0].message).toMatchObject({ square: at('J4'), raiders: 'oak' });
  });

  it('of militia has its losses made good at home', () => {
    const { board } = lose(1, { kind: 'militia', home: 'ford', strength: 40 });
    board.nextDay();
    expect(board.place('ford').strength).toBe(60);
  });
});
