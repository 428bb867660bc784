import { describe, expect, it } from 'vitest';
import { at } from '../board';
import { besiege } from '../scenes';
import { SeatedBoard } from '../seated';

function inTheField() {
  const board = new SeatedBoard().sit(null, false);
  board.command('anne', 'march E4', true);
  board.party('K4', 'raid dale');
  return board;
}

describe('an order to the force that he is with', () => {
  it.each([
    ['march K4', 'march'],
    ['garrison mill', 'defend mill'],
    ['garrison anne', 'return anne'],
    ['attack pine', 'attack pine'],
    ['pursue force-2', 'pursue force-2'],
    ['hold', 'wait'],
    ['return', 'return anne'],
  ])('to %s is taken at once', (words, order) => {
    const board = inTheField();
    board.command('force-1', words);
    expect([board.forces[0], board.couriers]).toEqual([`90 regulars at B2: ${order}`, []]);
  });

  it.each([
    ['garrison oak', 'Only a friendly place'],
    ['attack mill', 'Only an enemy place'],
    ['pursue force-1', 'Only an enemy force'],
    ['march A13', 'not on the map'],
  ])('to %s is refused', (words, why) => {
    expect(() => inTheField().command('force-1', words)).toThrow(why);
  });

  it('is refused while the men are drunk', () => {
    const board = inTheField();
    board.state.forces[0].drunkUntil = 3;
    expect(() => board.command('force-1', 'hold')).toThrow('drunk');
  });
});

describe('a sortie', () => {
  it('is half the garrison, and only one is out at a time', () => {
    const board = new SeatedBoard().sit();
    board.command('anne', 'garrison mill');
    expect(board.forces).toEqual(['90 regulars at B2: defend mill']);
    expect(board.state.seat.with).toBe('anne');
    expect(() => board.command('anne', 'attack oak')).toThrow('No sortie can leave');
  });

  it.each([
    ['half is under 30', (board) => board.thin('anne', 59)],
    ['the fort is besieged', (board) => besiege(board, 'anne')],
  ])('cannot leave when %s', (_, hinder) => {
    const board = new SeatedBoard();
    hinder(board);
    expect(() => board.sit().command('anne', 'attack oak')).toThrow('No sortie can leave');
  });

  it('takes him along if he wishes, and brings him home', () => {
    const board = new SeatedBoard().sit();
    board.command('anne', 'march D2', true);
    board.play('marches');
    expect(board.state.seat.with).toBe('force-1');
    board.command('force-1', 'return');
    board.nextDay();
    expect([board.state.seat.with, board.place('anne').strength]).toEqual(['anne', 180]);
  });

  it('counts as out until he hears that it is gone', () => {
    const board = new SeatedBoard();
    const column = board.column('E2', 'wait', { home: 'anne' });
    board.sit().state.forces.pop();
    expect(() => board.command('anne', 'attack oak')).toThrow('No sortie can leave');
    board.command(column.id, 'return');
    board.quietUntil(3);
    board.command('anne', 'attack oak');
    expect(board.forces).toEqual(['75 regulars at B2: attack oak']);
  });
});

describe('an order to anyone else', () => {
  function sent(marks = {}) {
    const board = new SeatedBoard();
    const column = board.column('F2', 'wait', marks);
    board.sit().command(column.id, 'attack oak');
    return { board, column };
  }

  it('goes by courier, and is obeyed without a roll', () => {
    const { board, column } = sent();
    expect([board.couriers, column.order.kind]).toEqual([['B2 to force-1'], 'wait']);
    board.play('couriers');
    expect(column.order).toMatchObject({ kind: 'attack', cause: { reason: 'command', sentOn: 1 } });
  });

  it('is lost if the courier is caught', () => {
    const { board, column } = sent();
    board.party('D2', 'raid dale');
    board.play('couriers', ['courier', 50]);
    expect([board.couriers, column.order.kind, board.seen('courier-met')]).toEqual([
      [],
      'wait',
      [],
    ]);
  });

  it.each([
    ['drunk', { drunkUntil: 9 }],
    ['fighting', { foughtOn: 1 }],
    ['gone', {}],
  ])('may find the man %s, which he learns only by report', (why, marks) => {
    const { board, column } = sent(marks);
    if (why === 'gone') board.state.forces.pop();
    board.play('couriers');
    expect([column.order.kind, board.seen('orders-failed')]).toEqual(['wait', []]);
    board.play('evening');
    board.quietUntil(2);
    expect(board.seen('report')[0].entries).toMatchObject([{ type: 'orders-failed', why }]);
  });

  it('carries nothing that was not checked', () => {
    const { board, column } = sent();
    const directive = { deed: 'hold', target: '', square: -1 };
    board.runner.command({ type: 'order', to: column.id, directive });
    expect(board.state.couriers[1].orders).toEqual({ deed: 'hold', target: null });
  });
});

describe('his call on GHQ', () => {
  it.each([[null], [{ status: 'lost', closesOn: 8 }]])('is answered, after %j', (request) => {
    const board = new SeatedBoard().sit();
    board.state.request = request;
    board.runner.command({ type: 'ask-ghq' });
    board.nextDay(['ghq', 40]);
    expect(board.state.request).toEqual({ status: 'granted', strength: 30, arrivesOn: 9 });
  });

  it('rides even if another has been granted, and changes nothing', () => {
    const board = new SeatedBoard().sit();
    board.state.request = { status: 'granted', strength: 60, arrivesOn: 9 };
    board.runner.command({ type: 'ask-ghq' });
    board.nextDay();
    expect(board.events('ghq-already-asked')).toMatchObject([{ square: at('A5'), unseen: true }]);
    expect(board.state.request.strength).toBe(60);
  });
});
