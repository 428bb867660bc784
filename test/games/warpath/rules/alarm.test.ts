import { describe, expect, it } from 'vitest';
import {
  at,
  Board,
  CROWN_WINS,
  NATIONS_WIN,
  NEIGHBOURS_STAND_TO,
  NOTHING_FOUND,
  PARTY_GOES_HOME,
} from '../board';
import { besiege } from '../scenes';

/** Raiders reach mill with the last of day 1's march, so that nobody else has time to move. */
function raidMill(board, ...script) {
  board.party('K2', 'raid mill');
  board.play('marches', ['siege', 4], ...script);
  return board;
}

const othersThanRaiders = (board) => board.forces.filter((force) => !force.includes('warriors'));

describe('the neighbours', () => {
  it.each([1, 5])('leave for the garrison on %i', (roll) => {
    const board = raidMill(new Board(), ['neighbours', roll]);
    expect(board.place('ford')).toMatchObject({ status: 'abandoned', strength: 0 });
    expect(othersThanRaiders(board)).toEqual(['60 refugees at H5: refuge anne']);
    expect(board.couriers).toEqual(['H5 to anne']);
  });

  it.each([6, 35])('send half their militia on %i', (roll) => {
    const board = raidMill(new Board(), ['neighbours', roll]);
    expect(board.place('ford')).toMatchObject({ status: 'standing', strength: 30 });
    expect(othersThanRaiders(board)).toEqual(['30 militia at H5: help mill']);
    expect(board.couriers).toEqual(['H5 to anne']);
  });

  it.each([36, 100])('man the strong houses on %i', (roll) => {
    const board = raidMill(new Board(), ['neighbours', roll]);
    expect(board.place('ford')).toMatchObject({ status: 'standing', strength: 60, alertedOn: 1 });
    expect(othersThanRaiders(board)).toEqual([]);
    expect(board.couriers).toEqual(['H5 to anne']);
  });

  it.each([
    ['burned', (board) => board.burn('ford')],
    ['itself besieged', (board) => besiege(board, 'ford')],
  ])('are the next nearest if the nearest is %s', (_, arrange) => {
    const board = new Board();
    arrange(board);
    expect(raidMill(board, NEIGHBOURS_STAND_TO).couriers).toEqual(['H9 to bute']);
  });

  it('spread the alarm no further', () => {
    const { places } = raidMill(new Board(), NEIGHBOURS_STAND_TO).state;
    const alerted = places.filter(({ alertedOn }) => alertedOn !== null);
    expect(alerted.map(({ id }) => id)).toEqual(['mill', 'ford']);
  });

  it.each([
    [1, []],
    [19, ['9 militia at H5: help mill']],
    [20, ['10 militia at H5: help mill']],
  ])('send half, however few: with %i at home, %j', (men, sent) => {
    const board = new Board();
    board.thin('ford', men);
    expect(othersThanRaiders(raidMill(board, ['neighbours', 20]))).toEqual(sent);
  });

  it('send half of those at home, though a sortie is out', () => {
    const board = new Board();
    board.put('militia', 'E7', 'wait', { home: 'ford' });
    raidMill(board, ['neighbours', 20]);
    expect(othersThanRaiders(board)).toEqual([
      '30 militia at E7: wait',
      '15 militia at H5: help mill',
    ]);
    expect(board.state.forces.at(-1).commander).toBe('Major Relief');
  });
});

describe('the neighbours’ courier', () => {
  it('carries the place, the raiders and the day, and sets out next morning', () => {
    const board = raidMill(new Board(), NEIGHBOURS_STAND_TO);
    board.play('assaults');
    board.play('evening');
    expect(board.state.couriers).toMatchObject([
      { square: at('H5'), message: { place: 'mill', square: at('H2'), raiders: 'oak', day: 1 } },
    ]);
    board.nextDay();
    expect(board.state.couriers[0].square).not.toBe(at('H5'));
  });

  it('goes to the nearest regulars, past nearer militia', () => {
    const board = new Board();
    board.put('militia', 'G5');
    const column = board.column('E7');
    expect(raidMill(board, NEIGHBOURS_STAND_TO).couriers).toEqual([`H5 to ${column.id}`]);
  });

  it('goes to a column camped in a fort before the garrison', () => {
    const board = new Board();
    const column = board.column('B2');
    expect(raidMill(board, NEIGHBOURS_STAND_TO).couriers).toEqual([`H5 to ${column.id}`]);
  });

  it('goes to GHQ when no regulars are left', () => {
    const board = new Board();
    board.burn('anne', 'bute');
    expect(raidMill(board, NEIGHBOURS_STAND_TO).couriers).toEqual(['H5 to ghq']);
  });
});

describe('militia sent to help', () => {
  it('go home if they find no enemy, and rejoin those who stayed', () => {
    const board = new Board();
    board.put('militia', 'H5', 'help mill', { home: 'ford' });
    board.play('marches', NOTHING_FOUND);
    expect(board.forces).toEqual(['30 militia at H2: return ford']);
    board.nextDay();
    expect(board.forces).toEqual([]);
    expect(board.place('ford').strength).toBe(60);
  });

  it('march on though the place has fallen, since nobody has told them', () => {
    const board = new Board();
    besiege(board, 'mill', 0);
    const militia = board.put('militia', 'H5', 'help mill', { home: 'ford' });
    board.play('assaults', NATIONS_WIN, PARTY_GOES_HOME);
    expect(militia.order).toMatchObject({ kind: 'help', target: 'mill' });
  });

  it('act as any commander does after a fight', () => {
    const board = new Board();
    besiege(board, 'mill');
    const militia = board.put('militia', 'H3', 'help mill', { home: 'ford' });
    board.play('marches', CROWN_WINS, PARTY_GOES_HOME, ['after-victory', 50], NOTHING_FOUND);
    expect(board.show(militia)).toBe('28 militia at H2: attack oak');
  });
});

describe('a column standing where the alarm is heard', () => {
  it('rolls for it at once if it is militia', () => {
    const board = new Board();
    board.put('militia', 'H5');
    raidMill(board, NEIGHBOURS_STAND_TO, ['message', 31]);
    expect(othersThanRaiders(board)).toEqual(['30 militia at H5: attack oak']);
  });

  it('waits for the courier if it is regular', () => {
    const board = new Board();
    board.column('H5');
    raidMill(board, NEIGHBOURS_STAND_TO);
    expect(othersThanRaiders(board)).toEqual(['30 regulars at H5: wait']);
  });
});

describe('refugees', () => {
  it('add to a fort’s defence, but never sortie', () => {
    const board = new Board();
    board.put('refugees', 'C2', 'refuge anne', { strength: 60 });
    board.play('marches');
    expect(board.place('anne')).toMatchObject({ strength: 180, refugees: 60 });
    board.place('anne').inbox = board.news();
    board.play('responses', ['message', 1]);
    expect(board.forces).toEqual(['90 regulars at B2: scene mill']);
  });

  it('make for the nearest settlement when no fort stands', () => {
    const board = new Board();
    board.burn('anne', 'bute');
    besiege(board, 'glen', 0);
    board.play('assaults', NATIONS_WIN, PARTY_GOES_HOME);
    expect(board.state.forces[1].order).toMatchObject({ kind: 'refuge', target: 'dale' });
  });

  it('pass through settlements and territories untested', () => {
    const board = new Board();
    board.put('refugees', 'I2', 'refuge anne');
    board.put('refugees', 'O5', 'scene O8');
    board.play('marches');
    expect(board.state.forces.map(({ square }) => square)).toEqual([at('F2'), at('O8')]);
  });
});
