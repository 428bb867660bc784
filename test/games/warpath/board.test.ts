import { describe, expect, it } from 'vitest';
import { at, Board } from './board';

describe('the scripted dice', () => {
  function withMessage() {
    const board = new Board();
    board.place('anne').inbox = board.news();
    return board;
  }

  it('fail when a table is asked that the script does not have', () => {
    expect(() => withMessage().play('responses')).toThrow(/Asked message for anne/);
    expect(() => withMessage().play('responses', ['ghq', 1])).toThrow(/script has ghq/);
  });

  it('fail when a throw is left over', () => {
    expect(() => new Board().play('responses', ['message', 1])).toThrow(/Never thrown.*message/);
  });
});

it('puts the places where the picture has them', () => {
  const board = new Board();
  const squares = ['anne', 'mill', 'oak', 'holt'].map((id) => board.place(id).square);
  expect(squares).toEqual(['B2', 'H2', 'N2', 'K11'].map(at));
});
