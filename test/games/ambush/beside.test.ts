import { describe, expect, it } from 'vitest';
import { type Game, playOn, Playthrough } from '../../../src/engine';
import { ambush, type Ambush, nameOfPiece } from '../../../src/games/ambush';

const tested = (play) => play.state.tested;

function beside() {
  const scenario = ambush.generate('1', 'way=figures');
  const play = Playthrough.begin(ambush as unknown as Game, '1', scenario);
  const settle = () => {
    while (!play.finished && (!play.question || play.question.isRoutine)) {
      if (play.question) play.answerInPassing();
      else play.advance();
    }
    return play.question?.id;
  };
  const then = (deed) => (given) => (deed(given), settle());
  settle();
  return {
    play,
    send: then((command) => play.command(command)),
    answer: then((reply) => play.answer(reply)),
  };
}

describe('beside real figures', () => {
  it('takes his own throws for cover, surprise and reaction, and remembers them', () => {
    const { play, send, answer } = beside();
    send({ type: 'own-dice', isOn: true });
    expect(send({ type: 'call', size: 'large', name: ' The  mill ' })).toBe('large-cover');
    expect(() => send({ type: 'call', size: 'small', name: '' })).toThrow('Finish with the last');
    expect(answer({ by: 'hand', roll: 7 })).toBe('surprise');
    expect(answer({ by: 'hand', roll: 4 })).toBe('losses');
    expect(answer({ by: 'pick', row: 6 })).toBe('reaction');
    expect(answer({ by: 'hand', roll: 100 })).toBe('watch');
    expect(tested(play)).toMatchObject([
      {
        name: 'The mill',
        figures: 7,
        surprise: { outcome: 'two-volleys' },
        reaction: { outcome: 'break', modifier: 75 - play.state.scenario.figures.steadiness },
      },
    ]);
    expect(() => send({ type: 'call', size: 'small', name: 'the MILL' })).toThrow('tested once');
  });

  function listing(...names) {
    const { play, send, answer } = beside();
    send({ type: 'own-dice', isOn: true });
    const call = (name) => {
      send({ type: 'call', size: 'small', name });
      answer({ by: 'hand', roll: 6 });
    };
    names.forEach(call);
    const listed = () => tested(play).map(({ id }) => nameOfPiece(play.state as Ambush, id));
    return { call, send, listed };
  }

  it.each([
    ['', 'Piece 1'],
    ['', ' piece  １'],
    ["Miller's barn", 'Miller’s barn'],
    ['“Old” oak', '"old" oak'],
    ['North–west wall', 'North-west wall'],
    ['Caf\u00e9', 'Cafe\u0301'],
    ['Mill', 'Mill\u200b'],
  ])('does not test “%s” again as “%s”', (first, second) => {
    expect(() => listing(first).call(second)).toThrow('tested once');
  });

  it('tells apart names that differ in more than their typing', () => {
    expect(listing('1-1', '11', 'Côte', 'Cote').listed()).toHaveLength(4);
  });

  it('gives an unnamed piece no number that the player has used', () => {
    const { send, listed } = listing('Piece 2', '', '', 'Piece 1');
    expect(listed()).toEqual(['Piece 2', 'piece 3', 'piece 4', 'Piece 1']);
    expect(() => send({ type: 'rename', piece: 'piece-1', name: 'piece 3' })).toThrow('once');
    send({ type: 'rename', piece: 'piece-4', name: '' });
    expect(listed().at(-1)).toBe('piece 5');
  });

  it('rolls at one tap, which one undo takes back', () => {
    const { play, send } = beside();
    send({ type: 'call', size: 'small', name: '' });
    expect(tested(play)).toHaveLength(1);
    play.undo();
    expect([tested(play), play.question.id]).toEqual([[], 'watch']);
  });

  it('ends if it is left alone, even in the middle of a test', () => {
    const { play, send } = beside();
    send({ type: 'own-dice', isOn: true });
    send({ type: 'call', size: 'small', name: '' });
    playOn(play);
    expect(play.journal.at(-1)).toMatchObject({ type: 'end', result: 'closed' });
    expect(ambush.validateState(play.state as Ambush)).toBeUndefined();
  });
});
