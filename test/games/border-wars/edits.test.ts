import { expect, it } from 'vitest';
import { borderWars } from '../../../src/games/border-wars';
import { chronicleOf } from '../whole-games';
import { March } from './march';

function askedOfMinisters() {
  const game = new March();
  game.order({ type: 'level', between: ['us', 'them'], level: 7 });
  game.state.queue.unshift({ step: 'plot', attacker: 'us', defender: 'them', isDeclared: false });
  game.runner.advance();
  return game.runner;
}

it.each([
  [['us', 'them'], 1, undefined],
  [['us', 'them'], 6, undefined],
  [['them', 'third'], 1, 'ministers'],
])('while ministers press for war, setting %s at %i leaves %s asked', (between, level, asked) => {
  const runner = askedOfMinisters();
  expect(runner.question.id).toBe('ministers');
  runner.command({ type: 'level', between, level });
  expect(runner.question?.id).toBe(asked);
});

it('calls a country by a new name only from its renaming on', () => {
  const game = new March();
  const setLevel = (level) => game.order({ type: 'level', between: ['us', 'them'], level });
  setLevel(1);
  game.order({ type: 'rename', id: 'them', name: 'Borduria' });
  setLevel(5);
  game.order({ type: 'rename', id: 'them', name: 'Syldavia' });
  expect(chronicleOf(borderWars, game.runner).slice(-4)).toEqual([
    'By your hand, us and them are good allies.',
    'Them is now called Borduria.',
    'By your hand, us and Borduria are unfriendly.',
    'Borduria is now called Syldavia.',
  ]);
});
