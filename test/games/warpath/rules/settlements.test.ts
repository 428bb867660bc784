import { describe, expect, it } from 'vitest';
import { at, Board, NOTHING_FOUND } from '../board';
import { besiege } from '../scenes';

/** A column that has lost 12 of its 62 enters ford at the end of day 1, bound for O5. */
function enterFord(roll, { militia = 60, militiaKept = 0, ...marks } = {}) {
  const board = new Board();
  board.state.scenario.figures.militiaKept = militiaKept;
  board.thin('ford', militia);
  const column = board.column('E5', 'scene O5', { strength: 50, fullStrength: 62, ...marks });
  board.play('marches', ['settlement', roll]);
  return { board, column };
}

function outcomeOf(roll, options = {}) {
  const { board, column } = enterFord(roll, options);
  board.nextDay();
  const { strength, cannon } = column;
  return {
    strength,
    cannon,
    militia: board.place('ford').strength,
    marchedNextDay: column.square - at('H5'),
  };
}

const UNCHANGED = { strength: 50, cannon: false, militia: 60, marchedNextDay: 3 };

describe('troops entering a friendly settlement', () => {
  it.each([
    [1, { marchedNextDay: 6 }],
    [25, { marchedNextDay: 6 }],
    [26, { strength: 80 }],
    [50, { strength: 80 }],
    [51, { strength: 62 }],
    [65, { strength: 62 }],
    [66, { cannon: true }],
    [75, { cannon: true }],
    [76, {}],
    [90, {}],
    [91, { marchedNextDay: 0 }],
    [100, { marchedNextDay: 0 }],
  ])('on %i: %j', (roll, change) => {
    expect(outcomeOf(roll)).toEqual({ ...UNCHANGED, ...change });
  });

  it('march at double speed on the next day only', () => {
    const board = new Board();
    const column = board.column('I5', 'scene A5');
    board.play('marches', ['settlement', 1]);
    expect(column.square).toBe(at('F5'));
    column.square = at('A4');
    board.order(column, 'scene O4');
    board.quietUntil(3);
    expect(column.square).toBe(at('J4'));
  });

  it.each([
    [26, 40, 80],
    [51, 35, 62],
    [26, 0, 80],
  ])(
    'recruit from the people, and not the militia: on %i with %i there',
    (roll, militia, strength) => {
      expect(outcomeOf(roll, { militia })).toMatchObject({ strength, militia });
    },
  );

  it.each([
    [26, 60, 80, 30],
    [26, 59, 79, 30],
    [51, 35, 55, 30],
    [26, 20, 50, 20],
  ])(
    'recruit from the militia by a house rule: on %i with %i there',
    (roll, militia, strength, left) => {
      expect(outcomeOf(roll, { militia, militiaKept: 30 })).toMatchObject({
        strength,
        militia: left,
      });
    },
  );

  it('keep their provisions in both halves when split', () => {
    const { board, column } = enterFord(1);
    board.runner.command({ type: 'edit', edit: { kind: 'split', force: column.id, strength: 20 } });
    board.nextDay();
    expect(board.forces).toEqual(['30 regulars at N5: scene', '20 regulars at N5: scene']);
  });

  it('still have their losses to make good after recruiting a unit', () => {
    expect(enterFord(26).column).toMatchObject({ strength: 80, fullStrength: 92 });
  });

  it('keep one cannon at most', () => {
    const { board, column } = enterFord(66, { cannon: true });
    expect(column.cannon).toBe(true);
    expect(board.events('billeted')).toMatchObject([{ found: 'cannon', gained: 0 }]);
  });
});

describe('a feasted column', () => {
  it('is drunk for three days, rolls again, and marches on', () => {
    const { board, column } = enterFord(91);
    board.quietUntil(3);
    board.nextDay(['settlement', 66]);
    expect(column).toMatchObject({ square: at('H5'), cannon: true });
    board.nextDay();
    expect(column.square).toBe(at('K5'));
  });

  it('may be feasted again', () => {
    const { board, column } = enterFord(91);
    board.quietUntil(3);
    board.nextDay(['settlement', 91]);
    board.quietUntil(6);
    board.nextDay(NOTHING_FOUND);
    expect(column.square).toBe(at('H5'));
  });

  it('is deaf to messages until it is sober', () => {
    const { board, column } = enterFord(91);
    board.quietUntil(3);
    board.courier('G5', column.id);
    board.nextDay(NOTHING_FOUND);
    expect(board.events('disregarded')).toMatchObject([{ turn: 4, why: 'drunk' }]);
    board.courier('G5', column.id);
    board.nextDay(['message', 31]);
    expect(column.order).toMatchObject({ kind: 'attack', target: 'oak' });
  });
});

describe('the settlement test', () => {
  it.each([
    [7, []],
    [8, [NOTHING_FOUND]],
  ])('comes once in seven days: back on day %i, %j', (day, script) => {
    const { board, column } = enterFord(80);
    board.state.turn = day;
    column.square = at('G5');
    board.play('marches', ...script);
    expect(column.square).toBe(at('J5'));
  });

  it('comes afresh for another column', () => {
    const { board } = enterFord(80);
    const second = board.column('G5', 'defend ford');
    expect(board.playUntil('settlement', 'marches').subject).toBe(second.id);
  });

  it('is for militia abroad, but never at home', () => {
    const board = new Board();
    board.put('militia', 'G5', 'defend ford', { home: 'ford' });
    const visitors = board.put('militia', 'G5', 'defend ford', { home: 'mill' });
    board.play('marches', NOTHING_FOUND);
    expect(board.events('billeted')).toMatchObject([{ subject: visitors.id }]);
  });

  it('is not made in a fort or a ruin', () => {
    const board = new Board();
    board.burn('ford');
    board.column('G5', 'scene H5');
    board.column('C2', 'scene B2');
    board.play('marches');
    expect(board.forces).toEqual(['30 regulars at H5: wait', '30 regulars at B2: wait']);
  });

  it('is never made under siege', () => {
    const { board, column } = enterFord(91);
    board.state.turn = 4;
    besiege(board, 'ford');
    board.play('evening');
    expect(column.drunkUntil).toBeNull();
  });
});
