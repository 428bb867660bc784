import { expect, it } from 'vitest';
import { Playthrough } from '../../src/engine';
import { warpath } from '../../src/games/warpath';
import { pacing } from '../../src/games/warpath/view/pacing';
import { advanceToNextViews } from '../../src/store/play/beats';
import { goalFrom, haltFor } from '../../src/store/session/goals';

function sceneOf(seed, scenario?) {
  const screen = { pacing, phasesOf: () => [] };
  return { game: warpath, screen, play: Playthrough.begin(warpath, seed, scenario) };
}

it('shows an impulse’s moves together, one square each, and ahead of what comes of them', () => {
  const scene = sceneOf('beats');
  const { play } = scene;
  let largest = 0;
  while (!play.finished) {
    if (play.question) {
      play.answer({ by: 'app' });
      continue;
    }
    let told = play.journal.length;
    for (const view of advanceToNextViews(scene)) {
      const entries = view.journal.slice(told, view.told);
      const moves = entries.filter(({ type }) => type === 'moved');
      const pieces = [...view.state.forces, ...view.state.couriers];
      const squareOf = ({ subject }) => pieces.find(({ id }) => id === subject).square;
      expect([0, entries.length]).toContain(moves.length);
      expect(new Set(moves.map(({ subject }) => subject)).size).toBe(moves.length);
      expect(moves.map(squareOf)).toEqual(moves.map(({ square }) => square));
      largest = Math.max(largest, moves.length);
      told = view.told;
    }
    expect(told).toBe(play.journal.length);
  }
  expect(largest).toBeGreaterThan(2);
});

it('runs on for news no longer than ten quiet days', () => {
  const scenario = warpath.generate('quiet');
  // No village can field a party, so nothing ever happens.
  const scene = sceneOf('quiet', {
    ...scenario,
    figures: { ...scenario.figures, leastWarriors: 99 },
  });
  const goal = goalFrom(scene, 'news');
  do advanceToNextViews(scene);
  while (!haltFor(scene, goal));
  expect([haltFor(scene, goal), scene.play.state.turn]).toEqual([
    'Ten quiet days have passed.',
    10,
  ]);
});
