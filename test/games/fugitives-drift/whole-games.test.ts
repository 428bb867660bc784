import { expect, test } from 'vitest';
import { copyOf, newGame, playOn, Random, Runner } from '../../../src/engine';
import { fugitivesDrift as game, isInRiver, MEN, PHASES } from '../../../src/games/fugitives-drift';
import { chronicleOf, expectStorable, seeds } from '../whole-games';
import { Trail, untyped } from './trail';
import { meddle } from './whims';

const piecesIn = ({ men, parties, animals, drawn, isPressingOn }) =>
  JSON.stringify([men, parties, animals, drawn, isPressingOn]);

function expectSound(state, journal = []) {
  expectStorable(game, { state, journal });
  const warriors = state.parties.flatMap((party) => party.warriors);
  expect(warriors.filter(({ at }) => isInRiver(state.scenario.field, at))).toEqual([]);
}

test.each(seeds(1, 60))(
  'a meddled flight stays sound, and reopens anywhere: seed %s',
  (seed) => {
    const random = Random.fromSeed(seed);
    const runner = newGame(game, seed, game.generate(seed, 'steer=brickhill,vereker&events=60'));
    const { state, position, journal } = runner;
    while (!runner.finished) {
      if (state.queue[0].step === 'turn') expectSound(state);
      const isWatched = random.fraction() < 0.25;
      const before = isWatched && piecesIn(state);
      runner.advance();
      while (runner.question) {
        if (runner.question.kind === 'choice') {
          meddle(runner, random);
          if (runner.question) runner.answer({ by: 'app' });
          continue;
        }
        if (before) expect(piecesIn(state)).toBe(before);
        const reopened = random.fraction() < 0.02 && new Runner(game.rules, copyOf(position));
        const answer = runner.answer({ by: 'app' });
        if (!reopened) continue;
        expect(reopened.answer({ by: 'app' })).toEqual(answer);
        expect(piecesIn(reopened.state)).toBe(piecesIn(state));
      }
    }
    expectSound(state, journal);
    const ends = untyped(journal).filter(
      (entry) => entry.type === 'killed' || ['across', 'drowned', 'benighted'].includes(entry.what),
    );
    const named = ends.map(({ subject }) => subject).filter((id) => MEN.includes(id));
    expect(named).toHaveLength(27);
    expect(new Set(named)).toEqual(new Set(MEN));
    expect(chronicleOf(game, runner).join()).not.toMatch(/undefined|someone|party-|animal-/);
  },
  60_000,
);

test('automatic flights end, and in most some get away and some do not', () => {
  const results = seeds(6, 500).map((seed) => {
    const runner = newGame(game, seed);
    playOn(runner);
    expect(runner.journal.at(-1)).toMatchObject({ type: 'end', result: runner.state.result });
    return runner.state.result;
  });
  const shareOf = (result) => results.filter((other) => other === result).length / results.length;
  expect(shareOf('all-across')).toBeLessThan(0.02);
  expect(shareOf('some-across')).toBeGreaterThan(0.8);
}, 600_000);

test('a turn has the fourteen steps in order, and stops only for events and steered men', () => {
  const runner = newGame(game, '1', game.generate('1', 'steer=aynsley'));
  const phases = new Set<string>();
  const stops = new Set<string>();
  while (runner.state.turn < 15) {
    const { question, state } = runner;
    phases.add(state.phase);
    if (question && !question.isRoutine && !['event', 'effects'].includes(state.phase)) {
      stops.add(question.about === 'aynsley' ? 'aynsley' : `${question.subject}`);
    }
    if (question) runner.answer({ by: 'app' });
    else runner.advance();
  }
  expect(PHASES).toHaveLength(14);
  expect([...phases]).toEqual(PHASES);
  expect([...stops]).toEqual(['aynsley']);
});

test('night ends a flight that nothing else would', () => {
  const trail = new Trail();
  trail.state.turn = 120;
  trail.run({ step: 'roll-call' });
  expect([trail.state.result, trail.state.men[0].fate.is]).toEqual(['none-across', 'benighted']);
});

test.each<[string, (state) => unknown]>([
  ['exactly one river', ({ scenario }) => scenario.field.scenery.pop()],
  ['top of the table', ({ scenario }) => scenario.field.scenery[0].spine.reverse()],
  ['“masopha” must be there', ({ men }) => men.pop()],
  ['off the table', ({ men }) => (men[0].at.y = 73)],
  ['mounted on nothing', ({ men }) => (men[0].isMounted = true)],
  ['a result or a turn', ({ queue }) => queue.pop()],
])('a damaged save is refused: %s', (message, damage) => {
  const state = copyOf(new Trail().state);
  damage(state);
  expect(game.validateState(state)?.message).toContain(message);
});
