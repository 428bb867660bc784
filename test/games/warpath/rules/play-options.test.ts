import { describe, expect, it } from 'vitest';
import { OPTION_TEMPLATES } from '../../../../src/games/warpath';
import { at, COLUMN_RESTS, CROWN_WINS, TRIBE_KEEPS_AWAY } from '../board';
import { SeatedBoard } from '../seated';

const [RELIEF, INVADER] = OPTION_TEMPLATES;

function play(board, list, roll, force = 'force-1', place = 'holt') {
  board.runner.command({ type: 'options', list, force, place, reply: { by: 'hand', roll } });
}

function reliefColumn() {
  const board = new SeatedBoard();
  board.column('K7', 'defend bute', { strength: 61 });
  return board;
}

describe('the first template', () => {
  it.each([
    [30, ['61 regulars at K7: defend bute']],
    [31, ['61 regulars at K7: defend holt']],
    [70, ['31 regulars at K7: defend bute', '30 regulars at K7: defend holt']],
    [90, ['61 regulars at K7: attack pine']],
  ])('on %i is carried out, and journalled', (roll, forces) => {
    const board = reliefColumn();
    play(board, RELIEF, roll);
    expect(board.forces).toEqual(forces);
    expect(board.events('options')).toMatchObject([{ title: RELIEF.title, subject: 'force-1' }]);
  });

  it.each([0, 1])('on 91, played on day %i, camps the column for day 1 only', (turn) => {
    const board = reliefColumn();
    board.state.turn = turn;
    play(board, RELIEF, 91);
    board.state.turn = 1;
    board.play('marches');
    expect(board.forces).toEqual(['61 regulars at K7: defend bute']);
    board.state.turn = 2;
    board.state.forces[0].visits = [{ place: 'glen', day: 1 }];
    board.play('marches');
    expect(board.state.forces[0].square).not.toBe(at('K7'));
  });

  it('is refused before the roll if an option could not be carried out', () => {
    const board = reliefColumn();
    expect(() => play(board, RELIEF, 1, 'force-1', null)).toThrow('speaks of a place');
    expect(() => play(board.sit(), RELIEF, 1)).toThrow('only to your own force');
    expect(board.events('roll')).toEqual([]);
  });
});

it('options can be played while a question is open, which stays open', () => {
  const board = new SeatedBoard();
  board.playUntil('rising', 'raids');
  play(board, INVADER, 51, null, null);
  expect([board.events('options')[0].chosen, board.runner.question.id]).toEqual(['Flee', 'rising']);
});

it('an option with no weight does not give away where a force is', () => {
  const board = reliefColumn().sit();
  const options = [...INVADER.options, { text: 'Halt', weight: 0, deed: 'hold' }];
  play(board, { ...INVADER, options }, 1);
  expect(board.seen('options')).toMatchObject([{ subject: null, square: null }]);
});

it('the article’s story: a relief column hears of a raid, and falls on a neutral village', () => {
  const board = new SeatedBoard();
  const order = (body, deed, target) => board.edit('orders', { body, directive: { deed, target } });
  board.edit('add', { troops: 'warriors', strength: 60, square: at('B9'), home: 'oak' });
  order('force-1', 'attack', 'bute');
  board.play('marches', ['courier', 1], ['courier', 1]);
  board.edit('add', { troops: 'regulars', strength: 120, square: at('K7'), home: null });
  order('force-2', 'garrison', 'bute');
  board.edit('rise', { village: 'elm', target: 'dale' });
  board.edit('message', { from: 'holt', to: 'force-2', place: 'dale', raiders: 'elm' });
  board.play('couriers');
  expect(board.place('bute').siege).not.toBeNull();
  expect(board.playUntil('message', 'responses').subject).toBe('force-2');

  play(board, RELIEF, 71, 'force-2', 'dale');
  expect(board.runner.question).toBeNull();
  board.play('marches', TRIBE_KEEPS_AWAY, CROWN_WINS, COLUMN_RESTS);
  expect(board.place('pine')).toMatchObject({ status: 'burned', risen: false });
});
