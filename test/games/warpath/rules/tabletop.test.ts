import { describe, expect, it } from 'vitest';
import { copyOf, Refusal, Runner } from '../../../../src/engine';
import { warpath } from '../../../../src/games/warpath';
import { besiege } from '../scenes';
import { SeatedBoard, skirmish } from '../seated';

function fightOf60(rule = {}, prepare = (_board) => {}) {
  const { board, ...sides } = skirmish();
  board.runner.command({ type: 'tabletop', tabletop: { ...board.state.tabletop, ...rule } });
  prepare(board);
  return { board, ...sides, question: board.playUntil('fight', 'marches') };
}

describe('the offer of the table', () => {
  it.each([
    [{ ask: 'by-hand' }, 'offered', false],
    [{ ask: 'always' }, 'offered', true],
    [{ ask: 'above', above: 59 }, 'offered', true],
    [{ ask: 'above', above: 60 }, 'not-offered', false],
    [{ ask: 'never' }, 'not-offered', false],
  ])('under %j is %s, and stops play: %s', (rule, tabletop, isForPlayer) => {
    expect(fightOf60(rule).question).toMatchObject({ briefing: { tabletop }, isForPlayer });
  });

  it('is not made for a fight that he cannot see', () => {
    const { board, question } = fightOf60({ ask: 'always' }, (one) => one.sit());
    expect(question).toMatchObject({ isHidden: true, isForPlayer: false });
    expect(board.believed('force-1')).toBeUndefined();
    const command = { type: 'to-table', isOnTable: true };
    expect(() => board.runner.command(command)).toThrow('No fight is waiting.');
  });

  it('is made for one if he asks for them all', () => {
    const { board, question } = fightOf60({ ask: 'always', unseen: true }, (one) => one.sit());
    expect([question.isForPlayer, question.isHidden]).toEqual([true, undefined]);
    expect(board.believed('force-1').strength).toBe(30);
  });

  it('once taken, waits through a reload', () => {
    const { runner } = fightOf60({ ask: 'never' }).board;
    runner.command({ type: 'to-table', isOnTable: true });
    const { question } = new Runner(warpath.rules, copyOf(runner.position));
    expect(question).toMatchObject({ isForPlayer: true, briefing: { tabletop: 'taken' } });
  });
});

describe('a result from the table', () => {
  it('takes the losses that he counted, and works out the rest', () => {
    const { board, party, column } = fightOf60();
    board.result('crown', [12, null]);
    expect([party.strength, column.strength]).toEqual([18, 27]);
  });

  it('may wipe out the loser, and fell a commander', () => {
    const { board, column } = fightOf60();
    board.result('crown', [30, 0], [column.id]);
    expect([board.state.forces, column.commander]).toEqual([[column], 'Major Relief']);
  });

  it.each([
    ['crown', [31, 0], []],
    ['crown', [0, 30], []],
    [null, [30, 0], []],
    ['crown', [-1, 0], []],
    ['crown', [1.5, 0], []],
    ['crown', [NaN, 0], []],
    ['france', [0, 0], []],
    ['crown', [0, 0], ['anne']],
  ])('is refused if impossible: %s, %j, %j', (winner, losses, fallen) => {
    const { board } = fightOf60();
    const before = copyOf([board.runner.position, board.runner.journal]);
    expect(() => board.result(winner, losses, fallen)).toThrow(Refusal);
    expect(copyOf([board.runner.position, board.runner.journal])).toEqual(before);
  });

  it('if drawn, has both fall back, the troops keep their orders and the party roll', () => {
    const { board } = fightOf60();
    board.result(null);
    expect(board.forces).toEqual(['27 warriors at K4: wait', '27 regulars at I4: hunt force-1']);
    board.runner.advance();
    expect(board.runner.question).toMatchObject({ id: 'after-raid', modifiers: [] });
  });

  it('if a drawn assault, leaves the place standing and the raiders to roll at +30', () => {
    const board = new SeatedBoard();
    besiege(board, 'mill', 0);
    board.playUntil('fight', 'assaults');
    board.result(null);
    expect(board.place('mill')).toMatchObject({ status: 'standing', siege: null });
    board.runner.advance();
    board.runner.answer({ by: 'hand', roll: 16 });
    expect(board.forces).toEqual(['27 warriors at I2: return oak']);
  });
});
