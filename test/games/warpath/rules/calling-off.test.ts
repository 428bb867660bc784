import { describe, expect, it } from 'vitest';
import { at } from '../board';
import { besiege } from '../scenes';
import { ambushed, assaulted, SeatedBoard, skirmish } from '../seated';

const HOLD = { deed: 'hold', target: null };

/** Nothing is asked, and the rest of the phase goes by without a blow. */
function expectCalledOff(board) {
  const { runner, state } = board;
  expect([runner.question, runner.position.waiting]).toEqual([null, null]);
  expect(board.events('called-off')).toHaveLength(1);
  while (!runner.question && state.queue[0].step !== 'phase') runner.advance();
  expect([runner.question?.briefing, board.events('fight')]).toEqual([undefined, []]);
}

describe('an assault that is waiting', () => {
  const force = 'force-1';

  it.each([
    ['peace', { village: 'oak' }],
    ['orders', { body: force, directive: HOLD }],
    ['orders', { body: force, directive: { deed: 'attack', target: 'dale' } }],
    ['move', { force, square: at('K4') }],
    ['remove', { force }],
  ])('is called off by the edit “%s”', (kind, details) => {
    const board = assaulted();
    board.edit(kind, details);
    expectCalledOff(board);
    expect(board.place('mill')).toMatchObject({ status: 'standing', siege: null });
  });

  it.each([
    ['peace', { village: 'elm' }],
    ['split', { force, strength: 10 }],
    ['strength', { body: 'mill', strength: 9 }],
    ['note', { text: 'Rain.' }],
  ])('goes on after the edit “%s”', (kind, details) => {
    const board = assaulted();
    board.edit(kind, details);
    expect([board.runner.question.id, board.events('called-off')]).toEqual(['fight', []]);
  });

  it('is not made before its day, once the column that brought it on is taken away', () => {
    const board = new SeatedBoard();
    besiege(board, 'mill');
    const { id } = board.column('H2');
    board.playUntil('fight', 'assaults');
    board.edit('remove', { force: id });
    expectCalledOff(board);
    expect(board.place('mill').siege).not.toBeNull();
  });
});

describe('a fight in the field that is waiting', () => {
  it('is called off by peace, which binds the troops too', () => {
    const { board, column } = skirmish();
    board.playUntil('fight', 'marches');
    board.edit('peace', { village: 'oak' });
    expectCalledOff(board);
    expect(column.order.kind).toBe('wait');
  });

  it('is not escaped by ordering the defender away', () => {
    const { board, party } = skirmish();
    board.playUntil('fight', 'marches');
    board.edit('orders', { body: party.id, directive: { deed: 'return', target: null } });
    expect(board.runner.question.id).toBe('fight');
  });

  it('asks no surprise of an ambush whose victim is gone', () => {
    const { board, column, party } = ambushed();
    board.edit('move', { force: column.id, square: at('D4') });
    expect(party.order).toMatchObject({ kind: 'return', target: 'pine' });
    expectCalledOff(board);
  });

  it('is no ambush once the ambushers are gone, and others are left to fight', () => {
    const { board, party } = ambushed(['surprise', 4]);
    board.edit('split', { force: party.id, strength: 10 });
    board.edit('remove', { force: party.id });
    board.result('crown');
    expect(board.events('fight')).toMatchObject([{ ambusher: null, surprise: null }]);
  });
});
