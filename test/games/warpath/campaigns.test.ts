import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { copyOf, newGame, playOn, Random, Runner } from '../../../src/engine';
import { warpath } from '../../../src/games/warpath';
import { chronicleOf, IS_LONG, snapshotOf } from '../whole-games';
import { playWatched } from './watch';

const RUNS = Number(process.env.CAMPAIGN_RUNS ?? (IS_LONG ? 25 : 10));
const seeds = (count) => Array.from({ length: count }, (_, index) => `campaign ${index}`);

function frozen(value) {
  if (typeof value === 'object' && value !== null) Object.values(value).forEach(frozen);
  return Object.freeze(value);
}

/** Picks every row and hand as often as any other, so that rare results pile up. */
function picker(seed) {
  const random = Random.fromSeed(seed);
  return (question) =>
    question.kind === 'roll'
      ? { by: 'pick', row: random.between(1, question.table.rows.length) }
      : { by: 'name', winner: random.draw(question.among, 1)[0] };
}

function expectStorable(schema, value) {
  expect(schema.parse(copyOf(value))).toEqual(value);
}

/** Days can go by while a piece is stuck. Forty is more than any journey takes. */
function expectNothingStuck({ turn, forces, couriers, places, request }) {
  const stuck = [
    ...forces.filter(
      ({ order }) => !['wait', 'guest'].includes(order.kind) && turn - order.since > 40,
    ),
    ...forces.filter(({ order }) => order.cause.reason === 'fight'),
    ...couriers.filter(({ sentOn }) => turn - sentOn > 40),
    ...places.filter(({ siege }) => siege && turn > siege.assaultOn + 1),
    ...[...places, ...forces].filter(({ inbox }) => inbox),
  ];
  expect(stuck, `on day ${turn}`).toEqual([]);
  expect(request?.status === 'riding').toBe(couriers.some(({ to }) => to === 'ghq'));
}

function expectReadableChronicle(runner) {
  const lines = chronicleOf(warpath, runner);
  const leak = /\b[a-z]+-\d+\b|\bghq\b|undefined|null|NaN|\[object|a force unknown/;
  expect(lines.length).toBeGreaterThan(10);
  expect(lines.filter((line) => leak.test(line))).toEqual([]);
}

describe.each(seeds(2, 6))('the seed “%s”', (seed) => {
  it('changes nothing but the dice while a question is open', () => {
    const runner = newGame(warpath, seed, frozen(copyOf(warpath.generate(seed))));
    const { state, journal } = runner;
    const pick = picker(seed);
    let before = { state: snapshotOf(state), entries: journal.length };
    playWatched(runner, {
      reply: (question) => {
        expect(snapshotOf(state), `at ${question.id}`).toBe(before.state);
        expect(journal).toHaveLength(before.entries + runner.position.pending.length);
        return seed.endsWith('0') ? { by: 'app' } : pick(question);
      },
      afterStep: () => (before = { state: snapshotOf(state), entries: journal.length }),
    });
  });

  it('is whole after every step, and can be stored', () => {
    const runner = newGame(warpath, seed);
    let steps = 0;
    const afterStep = () => {
      const fault = warpath.validateState(runner.state);
      if (fault) throw new Error(`Day ${runner.state.turn}: ${JSON.stringify(fault)}`);
      if (steps++ % 97 === 0) expectStorable(warpath.schemas.state, runner.state);
    };
    playWatched(runner, { afterStep });
    expectStorable(warpath.schemas.state, runner.state);
    for (const entry of runner.journal) expectStorable(warpath.schemas.entry, entry);
  });

  it('plays the same when stored and reopened at every question', () => {
    const unbroken = newGame(warpath, seed);
    playOn(unbroken);

    let runner = newGame(warpath, seed);
    const { scenario } = runner.state;
    while (!runner.finished) {
      runner.advance();
      if (!runner.question) continue;
      const position = copyOf(runner.position);
      // The same ground keeps its worked-out routes.
      position.state.scenario = scenario;
      runner = new Runner(warpath.rules, position, runner.journal);
      runner.answer({ by: 'app' });
    }
    expect(runner.journal).toEqual(unbroken.journal);
  });
});

it('the chronicle never shows an id, or a gap where a name should be', () => {
  for (const seed of seeds(4, 30)) {
    const runner = newGame(warpath, seed);
    playOn(runner);
    expectReadableChronicle(runner);
  }
});

it('a campaign of picked rows ends too, and plays on for 100 days or until peace', () => {
  const endsAndPlaysOn = fc.property(fc.nat(), fc.boolean(), (number, on) => {
    const seed = `picked ${number}`;
    const runner = newGame(warpath, seed);
    const { state } = runner;
    const watch = {
      reply: picker(seed),
      afterDay: () => {
        expect(warpath.validateState(state)).toBeUndefined();
        expectNothingStuck(state);
      },
    };
    runner.command({
      type: 'house-rules',
      rules: { ...runner.state.scenario, houseRules: { idleColumnsReturn: on } },
    });
    playWatched(runner, { ...watch, lastDay: 75 });
    expect(runner.journal.at(-1)).toMatchObject({ type: 'end', result: state.result });

    const lastDay = state.turn + 100;
    runner.command({ type: 'play-on' });
    playWatched(runner, { ...watch, lastDay });
    if (runner.finished) expect(runner.journal.at(-1).why).toEqual(['peace']);
    else expect(state.turn).toBe(lastDay);
    expectStorable(warpath.schemas.state, state);
    expectReadableChronicle(runner);
  });
  fc.assert(endsAndPlaysOn, { seed: 1757, numRuns: RUNS, endOnFailure: true });
});
