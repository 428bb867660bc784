import { describe, expect, it } from 'vitest';
import {
  at,
  Board,
  COLUMN_RESTS,
  COLUMN_RETIRES,
  CROWN_WINS,
  NATIONS_WIN,
  NEIGHBOURS_STAND_TO,
  PARTY_GOES_HOME,
  UNSEEN,
} from '../board';
import { besiege } from '../scenes';

const [COVER, ATTACK, WITHDRAW] = [10, 50, 90];
const A_FIGHT = [CROWN_WINS, PARTY_GOES_HOME, COLUMN_RESTS];
const AN_AMBUSH = [['surprise', 1], ...A_FIGHT];

/** The spotting throws, and an encounter throw for each side that is given one. */
function sighting(party, troops) {
  return [
    ['spot-woodsmen', party ? 1 : 100],
    ['spot-troops', troops ? 1 : 100],
    ...[party, troops].filter(Boolean).map((roll) => ['encounter', roll]),
  ];
}

/** Both on the march, a column and a party meet at D2 with the last step of day 1. */
function meet(script, marks = {}) {
  const board = new Board();
  board.party('G2', 'raid anne');
  board.column('D5', 'scene D1', marks);
  board.play('marches', ...script);
  return board;
}

/** Who began the fight, and whether from cover. */
function blows(board) {
  return board
    .events('fight')
    .map(({ attacker, ambusher }) => `${attacker} ${ambusher ? 'ambush' : 'attack'}`);
}

const PARTY_ON = '30 warriors at D2: raid anne';
const COLUMN_ON = '30 regulars at D2: scene';
const PARTY_OFF = '30 warriors at D2: return oak';
const COLUMN_OFF = '30 regulars at D2: withdraw mill';

describe('noticing', () => {
  const withdrawsIf = (notices) => (notices ? [['encounter', WITHDRAW]] : []);
  const WOODSMEN = [
    [1, true],
    [60, true],
    [61, false],
    [100, false],
  ];

  it.each(WOODSMEN)('by warriors on %i: %s', (roll, notices) => {
    const board = meet([['spot-woodsmen', roll], ['spot-troops', 100], ...withdrawsIf(notices)]);
    expect(board.forces).toEqual([notices ? PARTY_OFF : PARTY_ON, COLUMN_ON]);
  });

  it.each(WOODSMEN)('by rangers on %i: %s', (roll, notices) => {
    const script = [['spot-woodsmen', 100], ['spot-woodsmen', roll], ...withdrawsIf(notices)];
    const board = meet(script, { rangers: true });
    expect(board.forces).toEqual([PARTY_ON, notices ? COLUMN_OFF : COLUMN_ON]);
  });

  it.each([
    [1, true],
    [25, true],
    [26, false],
    [100, false],
  ])('by other troops on %i: %s', (roll, notices) => {
    const board = meet([['spot-woodsmen', 100], ['spot-troops', roll], ...withdrawsIf(notices)]);
    expect(board.forces).toEqual([PARTY_ON, notices ? COLUMN_OFF : COLUMN_ON]);
  });
});

describe.each([
  ['nations', (roll) => sighting(roll, null), [PARTY_OFF, COLUMN_ON]],
  ['crown', (roll) => sighting(null, roll), [PARTY_ON, COLUMN_OFF]],
])('when only the %s notice', (side, sees, afterWithdrawal) => {
  it.each([1, 33])('they ambush on %i', (roll) => {
    expect(blows(meet([...sees(roll), ...AN_AMBUSH]))).toEqual([`${side} ambush`]);
  });

  it.each([34, 66])('they attack on %i', (roll) => {
    expect(blows(meet([...sees(roll), ...A_FIGHT]))).toEqual([`${side} attack`]);
  });

  it.each([67, 100])('they withdraw on %i', (roll) => {
    expect(meet(sees(roll)).forces).toEqual(afterWithdrawal);
  });
});

describe('when both notice', () => {
  it.each([
    [COVER, COVER, 'nations ambush', AN_AMBUSH],
    [COVER, ATTACK, 'nations ambush', AN_AMBUSH],
    [ATTACK, COVER, 'crown ambush', AN_AMBUSH],
    [ATTACK, ATTACK, 'nations attack', A_FIGHT],
  ])('a party’s %i and a column’s %i make a %s', (party, troops, kind, fight) => {
    expect(blows(meet([...sighting(party, troops), ...fight]))).toEqual([kind]);
  });

  it.each([
    [WITHDRAW, COVER, [PARTY_OFF, COLUMN_ON]],
    [WITHDRAW, ATTACK, [PARTY_OFF, COLUMN_ON]],
    [COVER, WITHDRAW, [PARTY_ON, COLUMN_OFF]],
    [ATTACK, WITHDRAW, [PARTY_ON, COLUMN_OFF]],
    [WITHDRAW, WITHDRAW, [PARTY_OFF, COLUMN_OFF]],
  ])('a withdrawal gets away: %i and %i', (party, troops, forces) => {
    expect(meet(sighting(party, troops)).forces).toEqual(forces);
  });
});

describe('a party that takes cover by a column', () => {
  function comeUpon(order, marks, ...script) {
    const board = new Board();
    board.party('G2', 'raid anne');
    board.column('D2', order, marks);
    board.play('marches', ...script);
    return board;
  }

  it.each([
    ['in camp', 'wait', {}],
    ['drunk, whatever its orders', 'camp dale', { drunkUntil: 3 }],
    ['halted by a fight today', 'camp dale', { foughtOn: 1 }],
  ])('keeps its orders if the column is %s', (_, order, marks) => {
    const board = comeUpon(order, marks, ...sighting(COVER, null));
    expect(board.forces[0]).toBe(PARTY_ON);
  });

  it('keeps its orders if the column was sent to where it already stands', () => {
    const board = new Board();
    board.party('G2', 'raid anne', { progress: 1000 });
    board.column('F2', 'scene F2');
    board.play('marches', ...sighting(COVER, null));
    expect(blows(board)).toEqual([]);
  });

  it('ambushes a column that marches in, though this is the end of its march', () => {
    const board = new Board();
    board.party('D2', 'raid anne', { foughtOn: 1 });
    board.column('E2', 'scene D2');
    board.play('marches', ...sighting(COVER, null), ...AN_AMBUSH);
    expect(blows(board)).toEqual(['nations ambush']);
  });

  it.each([ATTACK, COVER])('ambushes a column in camp that rolls %i', (roll) => {
    const board = comeUpon('wait', {}, ...sighting(COVER, roll), ...AN_AMBUSH);
    expect(blows(board)).toEqual(['nations ambush']);
  });
});

describe('a withdrawal', () => {
  it('takes a column to the settlement, to wait there', () => {
    const board = meet(sighting(WITHDRAW, WITHDRAW));
    board.nextDay();
    board.nextDay(['settlement', 80]);
    expect(board.forces).toContain('30 regulars at H2: wait');
  });

  it('makes a party neutral', () => {
    expect(meet(sighting(WITHDRAW, null)).state.forces[0].hostile).toBe(false);
  });

  it('takes a column to a settlement even from a fort', () => {
    const board = new Board();
    board.column('B2');
    board.party('C2', 'scene A2').hostile = true;
    board.play('marches', ...sighting(null, WITHDRAW));
    expect(board.state.forces[0].order).toMatchObject({ kind: 'withdraw', target: 'mill' });
  });

  it('takes refugees to the nearest settlement, and not on to a fort', () => {
    const board = meet(sighting(null, WITHDRAW), { kind: 'refugees' });
    expect(board.events('ordered')[0].order).toMatchObject({ kind: 'refuge', target: 'mill' });
  });

  it('by the besiegers lifts a siege', () => {
    const board = new Board();
    besiege(board, 'mill');
    board.put('refugees', 'I2', 'refuge anne');
    board.play('marches', ...sighting(WITHDRAW, null));
    expect(board.place('mill').siege).toBeNull();
  });
});

describe('no test is made', () => {
  it.each([
    [2, []],
    [3, UNSEEN],
  ])('of the same pair until the day after tomorrow: day %i', (day, script) => {
    const board = meet(UNSEEN);
    const [party, column] = board.state.forces;
    board.play('evening');
    board.state.turn = day;
    board.order(column, 'wait');
    party.square = at('F2');
    board.play('marches', ...script);
    expect(party.square).toBe(at('C2'));
  });

  it('of a party that counts as neutral', () => {
    const board = new Board();
    board.party('C2', 'return oak');
    board.column('D2');
    board.play('marches');
    expect(board.forces[0]).toBe('30 warriors at F2: return oak');
  });

  it('by a column hunting that very party, which it attacks though it is neutral', () => {
    const board = new Board();
    const party = board.party('C2', 'return oak');
    board.column('F2', `hunt ${party.id}`);
    board.play('marches', ...A_FIGHT);
    expect(blows(board)).toEqual(['crown attack']);
  });

  it('by a party hunting that very column', () => {
    const board = new Board();
    board.party('F2', `hunt ${board.column('D2').id}`);
    board.play('marches', ...A_FIGHT);
    expect(blows(board)).toEqual(['nations attack']);
  });
});

it('a hunter who meets some other enemy rolls as usual', () => {
  const board = new Board();
  board.party('F2', `hunt ${board.column('A2').id}`);
  const other = board.column('D2');
  expect(board.playUntil('spot-woodsmen', 'marches').about).toBe(other.id);
});

it('refugees roll as troops, but roll no reaction', () => {
  const board = meet([...sighting(ATTACK, null), NATIONS_WIN, PARTY_GOES_HOME], {
    kind: 'refugees',
  });
  expect(board.forces[1]).toBe('22 refugees at D3: scene');
});

it('a fight in a settlement’s square is a fight for the place', () => {
  const board = new Board();
  board.party('I2', 'raid anne');
  board.column('H2');
  const fight = [NEIGHBOURS_STAND_TO, NATIONS_WIN, PARTY_GOES_HOME, COLUMN_RETIRES];
  board.play('marches', ...sighting(ATTACK, null), ...fight);
  expect(board.place('mill').status).toBe('burned');
});
