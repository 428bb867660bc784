import { expect, it } from 'vitest';
import { newGame, playOn, Random, Runner } from '../../../src/engine';
import {
  AREAS,
  locationOf,
  milesBetween,
  pairOf,
  revolution,
  SIDES,
  strengthOf,
  strengthOfSide,
  TOWNS,
} from '../../../src/games/1776';
import { chronicleOf, expectStorable, refusalOf, seeds, snapshotOf } from '../whole-games';
import { reply, whim } from './whims';

function faultIn(state) {
  const isUnbalanced = (side) => {
    const { raised, lost, struck } = state.ledger[side];
    return strengthOfSide(state, side) !== raised - lost - struck;
  };
  const armiesIn = (area) =>
    state.forces.filter(({ role, at }) => role === 'army' && locationOf(at).area === area);
  return SIDES.find(isUnbalanced) ?? AREAS.find((area) => armiesIn(area).length > 1);
}

/** From the journal alone. */
function balanceOf(journal, side) {
  const changes = journal.map((entry) => {
    if (entry.type === 'losses') return -strengthOf(entry[side]);
    if (entry.type === 'raid') return side === 'british' ? -strengthOf(entry.lost) : 0;
    const isOwn =
      entry.type === 'reinforced' && (entry.who.role === 'british') === (side === 'british');
    return isOwn ? strengthOf(entry.units) : 0;
  });
  return changes.reduce((a, b) => a + b, side === 'british' ? 43 : 49);
}

it('reaches December 1780 in every dry run, with every strength point accounted for', () => {
  const counts = {};
  for (const seed of seeds(6, 200)) {
    const runner = newGame(revolution, seed);
    const { state, journal } = runner;
    runner.command(revolution.standIn as never);
    playOn(runner, () => state.queue[0].step === 'month' && faultIn(state) !== undefined);
    expect([seed, faultIn(state), revolution.validateState(state)]).toEqual([
      seed,
      undefined,
      undefined,
    ]);
    expect(revolution.nameOfTurn(state, state.turn)).toBe('December 1780');
    expect(journal.at(-1).type).toBe('end');
    for (const side of SIDES) expect(balanceOf(journal, side)).toBe(strengthOfSide(state, side));
    for (const { type } of journal) counts[type] = (counts[type] ?? 0) + 1;
  }
  expect(counts).not.toHaveProperty('choice');
  expect(counts).not.toHaveProperty('tally');
  for (const type of ['scouted', 'raid', 'cards', 'chart-move', 'joined', 'fort', 'evaded'])
    expect(counts[type]).toBeGreaterThan(50);
}, 120_000);

it.each(seeds(1, 100))(
  'stays sound under a wilful player, and reopens at any question: %s',
  (seed) => {
    const random = Random.fromSeed(seed);
    const below = (count) => random.between(0, count - 1);
    const runner = newGame(revolution, seed);
    const { state, journal } = runner;
    let before;
    while (!runner.finished) {
      refusalOf(() => {
        if (runner.question) {
          expect(snapshotOf(state)).toBe(before);
          if (below(25) === 0) {
            const twin = new Runner(revolution.rules, structuredClone(runner.position));
            expect([twin.question?.id, twin.misfit, twin.state.forces]).toEqual([
              runner.question.id,
              null,
              state.forces,
            ]);
            expect(revolution.validateState(revolution.schemas.state.parse(state))).toBeUndefined();
          }
          if (below(5) === 0) runner.command(whim(state, random) as never);
          else runner.answer(reply(runner.question, random) as never);
          if (runner.position.pending.length === 0 || journal.at(-1).type !== 'roll')
            before = snapshotOf(state);
        } else {
          before = snapshotOf(state);
          runner.advance();
        }
      });
      expect(faultIn(state)).toBeUndefined();
    }
    expectStorable(revolution, runner);
    expect(chronicleOf(revolution, runner).join()).not.toMatch(/undefined|force-\d|NaN/);
  },
  60_000,
);

it('plays the same war as if every distance had been measured beforehand', () => {
  const pairs = TOWNS.flatMap((one) =>
    TOWNS.map((other) => [pairOf(one, other), milesBetween(one, other) <= 65]),
  );
  for (const seed of seeds(2, 200)) {
    const [asNeeded, beforehand] = [{}, Object.fromEntries(pairs)].map((reach) => {
      const runner = newGame(revolution, seed);
      runner.command(revolution.standIn as never);
      runner.state.reach = reach;
      playOn(runner, () => false);
      return runner.state.forces;
    });
    expect(asNeeded, seed).toEqual(beforehand);
  }
}, 120_000);

it('asks in the first month only for the distances that an army’s decision turns on', () => {
  const runner = newGame(revolution, '1');
  playOn(runner, () => runner.state.turn === 2);
  expect(Object.keys(runner.state.reach).toSorted()).toEqual([
    'albany ticonderoga',
    'augusta charleston',
    'boston newport',
    'camden charleston',
    'fort-stanwix ticonderoga',
    'montreal ticonderoga',
    'springfield ticonderoga',
  ]);
});

it('names the stand-in, and asks the player again once he takes over', () => {
  const runner = newGame(revolution, '1');
  const { state, journal } = runner;
  runner.command(revolution.standIn as never);
  playOn(runner, () => state.turn === 3);
  runner.command({ type: 'stand-in', isOn: false } as never);
  playOn(runner, () => state.turn === 5);
  expect(chronicleOf(revolution, runner)[0]).toContain('A stand-in');
  expect(journal.find(({ type }) => type === 'choice').turn).toBe(3);
  expect(journal.find((entry) => entry.type === 'tally' && entry.tally === 'reach').turn).toBe(3);
});
