import { describe, expect, it } from 'vitest';
import { consult, dealTo, playOn, Random, Refusal, rowsFrom, Runner } from '../../src/engine';

const NOBODY = { subject: null, square: null };
const WEATHER = {
  id: 'weather',
  name: 'Weather',
  die: 'd6',
  rows: rowsFrom(1, [
    [3, 'wet', 'Wet'],
    [6, 'dry', 'Dry'],
  ]),
};

/** A game of one outing: the weather, who goes, and the weather again. */
const rules = {
  *run({ state, next }, { step }) {
    if (step !== 'outing') return void state.done.push(step);
    const modifiers = [{ name: 'season', value: state.season }];
    const out = yield* consult(WEATHER, NOBODY, modifiers);
    const walker = yield* dealTo('walker', state.walkers, NOBODY);
    const back = yield* consult(WEATHER, NOBODY);
    state.done.push(`${out.outcome} ${walker.id} ${back.outcome}`);
    next({ step: 'tea' }, { step: 'bath' });
  },
  obey({ state, next }, { changes, task }) {
    Object.assign(state, changes);
    if (task) next(task);
  },
};

function outing(...replies) {
  const state = {
    turn: 1,
    queue: [{ step: 'outing' }, { step: 'bed' }],
    dice: Random.fromSeed('outing').state,
    season: 0,
    walkers: [{ id: 'ann' }, { id: 'bob' }],
    done: [],
  };
  const runner = new Runner(rules, { state, waiting: null, pending: [] });
  runner.advance();
  for (const reply of replies) runner.answer(reply);
  return runner;
}

const THREE = { by: 'hand', roll: 3 };
const BOB = { by: 'name', winner: 'bob' };
const DRY = { by: 'pick', row: 2 };

describe('a runner', () => {
  it('runs what a step queues straight after it, in order', () => {
    const runner = outing(THREE, BOB, DRY);
    playOn(runner);
    expect(runner.state.done).toEqual(['wet bob dry', 'tea', 'bath', 'bed']);
  });

  it('journals each answer, and how it was given', () => {
    expect(outing(THREE, BOB, DRY).journal).toMatchObject([
      { turn: 1, type: 'roll', table: 'weather', roll: 3, modifier: 0, row: 1, by: 'hand' },
      { turn: 1, type: 'deal', deal: 'walker', cards: [], winner: 'bob', by: 'name' },
      { turn: 1, type: 'roll', roll: null, row: 2, outcome: 'dry', by: 'pick' },
    ]);
  });

  it('uses its dice only when the app throws', () => {
    const { dice } = outing().state;
    expect(outing(THREE, BOB, DRY).state.dice).toEqual(dice);
    expect(outing({ by: 'app' }).state.dice).not.toEqual(dice);
  });

  it('does not advance past an open question', () => {
    const runner = outing(THREE);
    runner.advance();
    expect(runner.question.id).toBe('walker');
  });

  it('is stopped by playOn only between steps', () => {
    const runner = outing();
    playOn(runner, () => true);
    expect(runner.state.queue.map(({ step }) => step)).toEqual(['tea', 'bath', 'bed']);
  });

  it('goes on from a stored position exactly as it would have', () => {
    const runner = outing({ by: 'app' }, { by: 'app' });
    const copy = new Runner(rules, JSON.parse(JSON.stringify(runner.position)));
    playOn(runner);
    playOn(copy);
    expect(copy.state).toEqual(runner.state);
    expect(copy.journal).toEqual(runner.journal.slice(2));
  });
});

describe('a refused reply', () => {
  it.each([
    [[], { by: 'hand', roll: 0 }],
    [[], { by: 'hand', roll: 7 }],
    [[], { by: 'hand', roll: 2.5 }],
    [[], { by: 'pick', row: 0 }],
    [[], { by: 'pick', row: 3 }],
    [[], BOB],
    [[THREE], THREE],
    [[THREE], DRY],
    [[THREE], { by: 'name', winner: 'cyd' }],
  ])('after %j leaves the question open and the dice unchanged: %j', (earlier, reply) => {
    const runner = outing(...earlier);
    const before = structuredClone([runner.position, runner.journal, runner.question]);
    expect(() => runner.answer(reply)).toThrow(Refusal);
    expect([runner.position, runner.journal, runner.question]).toEqual(before);
    playOn(runner);
    expect(runner.state.done).toHaveLength(4);
  });

  it('is any reply when no question is open', () => {
    expect(() => outing(THREE, BOB, DRY).answer(THREE)).toThrow('No question is open.');
  });
});

describe('a command', () => {
  it.each([
    ['both answers still fit', { season: -1 }, 2, 'weather'],
    ['the winner is no longer dealt in', { walkers: [{ id: 'ann' }] }, 1, 'walker'],
    ['the first throw now means another row', { season: 1 }, 0, 'weather'],
  ])('restarts the open step when %s', (_, changes, kept, asking) => {
    const runner = outing(THREE, BOB);
    runner.command({ changes });
    expect(runner.position.pending).toHaveLength(kept);
    expect(runner.misfit?.answers.length ?? 0).toBe(2 - kept);
    expect(runner.question.id).toBe(asking);
    expect(runner.journal).toHaveLength(2);
  });

  it('keeps a picked row whatever the modifier', () => {
    const runner = outing(DRY);
    runner.command({ changes: { season: -6 } });
    expect(runner.question.id).toBe('walker');
  });

  it('queues its own steps behind the open one', () => {
    const runner = outing(THREE, BOB);
    runner.command({ task: { step: 'errand' } });
    runner.answer(DRY);
    playOn(runner);
    expect(runner.state.done).toEqual(['wet bob dry', 'tea', 'bath', 'errand', 'bed']);
  });

  it('queues them first, and starts nothing, when no step is open', () => {
    const runner = outing(THREE, BOB, DRY);
    runner.command({ task: { step: 'errand' } });
    expect(runner.state.queue.map(({ step }) => step)).toEqual(['errand', 'tea', 'bath', 'bed']);
  });
});
