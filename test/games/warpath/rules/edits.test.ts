import { describe, expect, it } from 'vitest';
import { at } from '../board';
import { besiege } from '../scenes';
import { SeatedBoard } from '../seated';

const force = 'force-1';

function column() {
  const board = new SeatedBoard();
  board.column('D4', 'defend mill', { strength: 40 });
  return board;
}

describe('the umpire’s hand', () => {
  const AS_IT_WAS = '40 regulars at D4: defend mill';

  it.each([
    ['move', { force, square: at('K4') }, ['40 regulars at K4: defend mill']],
    ['remove', { force }, []],
    [
      'split',
      { force, strength: 15 },
      ['25 regulars at D4: defend mill', '15 regulars at D4: defend mill'],
    ],
    ['strength', { body: force, strength: 7 }, ['7 regulars at D4: defend mill']],
    [
      'orders',
      { body: force, directive: { deed: 'attack', target: 'elm' } },
      ['40 regulars at D4: attack elm'],
    ],
    [
      'add',
      { troops: 'militia', strength: 9, square: 0, home: null },
      [AS_IT_WAS, '9 militia at A1: wait'],
    ],
    ['rise', { village: 'elm', target: 'dale' }, [AS_IT_WAS, '30 warriors at N11: raid dale']],
  ])('can %s', (kind, details, forces) => {
    const board = column();
    board.edit(kind, details);
    expect(board.forces).toEqual(forces);
  });

  it('can merge, rename and add a note', () => {
    const board = column();
    board.edit('merge', { force: board.column('K4').id, into: force });
    board.edit('rename', { force, name: ' The Buffs ' });
    board.edit('note', { text: 'Rain.' });
    expect(board.state.forces).toMatchObject([{ strength: 70, name: 'The Buffs' }]);
    expect(board.events('note')).toMatchObject([{ turn: 1, text: 'Rain.' }]);
  });

  it('can make peace, which lifts a siege and keeps the tribe out of the deal', () => {
    const board = new SeatedBoard();
    besiege(board, 'mill');
    board.edit('peace', { village: 'oak' });
    expect([board.forces, board.place('mill').siege]).toEqual([
      ['30 warriors at H2: return oak'],
      null,
    ]);
    board.quietUntil(4);
    expect(board.playUntil('rising', 'raids').among).toEqual(['pine', 'elm']);
  });

  it('answers a message in hand by giving orders', () => {
    const board = column();
    board.state.forces[0].inbox = board.news();
    board.playUntil('message', 'responses');
    board.edit('orders', { body: force, directive: { deed: 'hold', target: null } });
    expect([board.runner.question, board.forces]).toEqual([null, ['40 regulars at D4: wait']]);
  });

  it('only adds notes in the fog', () => {
    const board = column().sit();
    expect(() => board.edit('remove', { force })).toThrow('Lift the fog first');
    board.edit('note', { text: 'Rain.' });
    expect(board.seen('note')).toHaveLength(1);
  });
});
