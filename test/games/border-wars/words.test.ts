import { expect, it } from 'vitest';
import { newGame } from '../../../src/engine';
import { borderWars, explain } from '../../../src/games/border-wars';

it.each([
  [6, /is at peace$/],
  [7, /^At war, but nobody has marched$/],
])('with no invasion and a neighbour at %i, the tray says %s', (level, title) => {
  const { state } = newGame(borderWars, '1', borderWars.generate('1', 'start=peace'));
  const { player } = state.scenario;
  state.relations.find(({ between }) => between.includes(player)).level = level;
  expect(explain(state, { id: 'council', subject: player }).title).toMatch(title);
});
