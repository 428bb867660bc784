import { describe, expect, it } from 'vitest';
import { copyOf, copyOfState, newGame, playOn, Random, Runner } from '../../../src/engine';
import { ambush, standing, unfound, untested } from '../../../src/games/ambush';
import { rangeTo } from '../../../src/skirmish';
import { chronicleOf, expectStorable, IS_LONG, seeds, snapshotOf } from '../whole-games';
import { meddle } from './whims';

const PATIENCE = 600_000;

function fightOf(advancing, hidden, woods, seed) {
  const side = (name, figures, hasCannon) => ({
    name,
    figures,
    hasCannon,
    units: [{ part: name, name, figures }],
  });
  return {
    ...ambush.generate(String(seed), `woods=${woods}`),
    title: 'The fight at the ford',
    advancing: side('Captain Hale’s column', advancing, seed % 2 === 0),
    hidden: side('the warriors of Kuskusky', hidden, seed % 3 === 0),
  };
}

function expectSoundEnd({ state, journal }) {
  expectStorable(ambush, { state, journal });
  expect(journal.at(-1)).toMatchObject({ type: 'end', result: state.result });
  const fallen = journal.flatMap((entry) => entry.fallen ?? []);
  expect(fallen.length + standing(state).length).toBe(state.men.length);
  expect(journal.reduce((sum, entry) => sum + (entry.killed ?? 0), 0)).toBe(state.hidden.fallen);
  const words = chronicleOf(ambush, { state, journal }).join(' ');
  expect(words).not.toMatch(/undefined|NaN|\w-\d/);
  return words;
}

describe('whole games', { timeout: PATIENCE }, () => {
  it('end when left alone, and are both won and lost', () => {
    const games = seeds(6, 500).map((seed) => newGame(ambush, seed));
    for (const game of games) {
      playOn(game);
      expectSoundEnd(game);
    }
    const won = games.filter(({ state }) => state.result === 'advancing').length / games.length;
    expect(won).toBeGreaterThan(IS_LONG ? 0.35 : 0);
    expect(won).toBeLessThan(IS_LONG ? 0.65 : 1);
  });

  it.each(seeds(2, 300))('stop 30 times at most, by the first order each time: %s', (seed) => {
    let stops = 0;
    playOn(newGame(ambush, seed), undefined, ({ isRoutine }) => void (stops += Number(!isRoutine)));
    expect(stops).toBeGreaterThan(2);
    expect(stops).toBeLessThanOrEqual(30);
  });

  it.each(seeds(2, 40))('stay whole at every question, under any orders: %s', (seed) => {
    const random = Random.fromSeed(seed);
    const runner = newGame(ambush, seed, ambush.generate(seed, 'rangers=14'));
    let before = '';
    while (!runner.finished) {
      const { question, state, position } = runner;
      if (!question) {
        before = snapshotOf(runner.state);
        runner.advance();
        continue;
      }
      expect(snapshotOf(runner.state)).toBe(before);
      if (question.id === 'orders') {
        const missed = untested(state).filter((piece) =>
          standing(state).some(({ at }) => rangeTo(piece, at) <= state.scenario.figures.musket),
        );
        expect(missed).toEqual([]);
        const houses = state.scenario.field.scenery.filter(({ kind }) => kind === 'building');
        const rooms = houses.map((house) => ({ ...house, radius: house.radius - 0.05 }));
        const indoors = state.men.filter(({ at }) => rooms.some((it) => rangeTo(it, at) === 0));
        expect(indoors).toEqual([]);
        expect(state.groups.every(({ id }) => state.tested.some((it) => it.id === id))).toBe(true);
        meddle(runner, random);
        continue;
      }
      const saved = { ...position, pending: copyOf(position.pending), state: copyOfState(state) };
      const reopened = new Runner(ambush.rules, saved);
      expect(reopened.answer({ by: 'app' })).toEqual(runner.answer({ by: 'app' }));
      expect(snapshotOf(reopened.state)).toBe(snapshotOf(runner.state));
    }
    expectSoundEnd(runner);
  });

  it.each([
    ['way=table', '“way” must be one of screen, figures, not “table”'],
    ['rangers=121', 'from 1 to 120'],
  ])('refuse the plan %s', (plan, why) => expect(() => ambush.planIn(plan)).toThrow(why));

  it('spell a plan one way', () => {
    expect(ambush.planIn('seed=3&game=ambush&woods=usual')).toBe('');
    expect(ambush.planIn('cannon=off&woods=thick&way=figures')).toBe('way=figures&cannon=off');
  });
});

describe('a campaign’s fight', { timeout: PATIENCE }, () => {
  const { skirmishing } = ambush;
  const terrains = ['open', 'usual', 'thick'];
  const sizes = [
    [1, 1],
    [1, 120],
    [120, 1],
    [7, 9],
    [20, 14],
    [120, 120],
  ];
  const cases = sizes.flatMap((size, index) =>
    (IS_LONG || size[0] < 100 ? terrains : [terrains[index % 3]]).map((terrain) => [
      ...size,
      terrain,
    ]),
  );

  it.each(cases)(
    'of %i against %i in %s woods gives a result that can be',
    (ours, theirs, terrain) => {
      for (const seed of IS_LONG
        ? seeds(0, 6)
        : [String(terrains.indexOf(terrain as string) + 1)]) {
        const fight = fightOf(ours, theirs, terrain, Number(seed));
        const game = newGame(ambush, seed, skirmishing.scenarioFor(fight));
        playOn(game);
        const words = expectSoundEnd(game);
        const { winner, lost, parts } = skirmishing.resultOf(game.state);
        expect(Object.values(parts).map((part) => part.lost)).toEqual([
          lost.advancing,
          lost.hidden,
        ]);
        expect(words).not.toMatch(/ranger|defenders/);
        expect(lost.hidden).toBeLessThanOrEqual(theirs as number);
        if (lost.advancing === ours) expect(winner).toBe('hidden');
        if (lost.hidden === theirs) expect(winner).toBe('advancing');
        if (winner === 'advancing') expect(unfound(game.state)).toBe(0);
        if (!fight.hidden.hasCannon) expect(words).not.toContain('cannon');
      }
    },
  );

  it('refuses a side of no figures', () => {
    expect(() => skirmishing.scenarioFor(fightOf(0, 5, 'usual', 1))).toThrow(
      'Captain Hale’s column has 0',
    );
  });
});
