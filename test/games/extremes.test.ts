import { describe, expect, it } from 'vitest';
import * as z from 'zod/mini';
import { copyOf, name as nameSchema, Playthrough } from '../../src/engine';
import { GAMES, loadGame } from '../../src/registry/games';
import { reopened } from '../files/campaigns';
import { meddlerOf } from './meddlers';
import { IS_LONG, seeds } from './whole-games';

// Whatever can be played can be saved: scenarios are pushed as far as their schemas allow.

const MOST_MOVES = IS_LONG ? 6000 : 500;

const EXTREMES = {
  'longest words': (value, { maxLength }) =>
    typeof value === 'string' && maxLength >= 200 ? value.padEnd(maxLength, 'w') : value,
  'greatest strengths': (value, { maximum }) =>
    typeof value === 'number' && maximum >= 100_000 ? maximum : value,
  'greatest figures': (value, { maximum = value }) => (typeof value === 'number' ? maximum : value),
  'least figures': (value, { minimum = value }) => (typeof value === 'number' ? minimum : value),
};

/** Every word and number in a scenario, with the schema's bounds. A list's items share a path. */
function* leavesOf(holder, key, schema, path) {
  const value = holder[key];
  const own = schema.anyOf?.find(({ type }) => type !== 'null') ?? schema;
  if (typeof value !== 'object' || value === null) return yield { holder, key, own, path };
  for (const inner of Object.keys(value)) {
    const next = Array.isArray(value)
      ? own.items
      : (own.properties?.[inner] ?? own.additionalProperties);
    if (next) yield* leavesOf(value, inner, next, Array.isArray(value) ? path : `${path}.${inner}`);
  }
}

/** Pushes each field in turn, and puts back one that the game refuses. */
function pushed(game, seed, extreme, isWanted) {
  const scenario = copyOf(game.generate(seed));
  const fields = new Map();
  for (const leaf of leavesOf([scenario], 0, z.toJSONSchema(game.schemas.scenario), '')) {
    if (!fields.has(leaf.path)) fields.set(leaf.path, []);
    fields.get(leaf.path).push({ ...leaf, was: leaf.holder[leaf.key] });
  }
  for (const leaves of [...fields.values()].filter(isWanted)) {
    for (const { holder, key, own, was } of leaves) holder[key] = extreme(was, own);
    if (leaves.every(({ holder, key, was }) => holder[key] === was)) continue;
    const { data } = game.schemas.scenario.safeParse(scenario);
    if (data && !game.validateScenario(data)) continue;
    for (const { holder, key, was } of leaves) holder[key] = was;
  }
  return copyOf(scenario);
}

describe.each(GAMES)('a scenario of $name', ({ id }) => {
  const cases = Object.keys(EXTREMES).flatMap((name) => seeds(1, 6).map((seed) => [name, seed]));
  it.each(cases)('with the %s is played, saved and reopened: seed %s', async (name, seed) => {
    const game = await loadGame(id);
    // The first seed pushes every field, and each later one a share of them.
    const isWanted = (_, index) => (index + 1) % Number(seed) === 0;
    const scenario = pushed(game, seed, EXTREMES[name], isWanted);
    const [play, moveOn] = [Playthrough.begin(game, seed, scenario), meddlerOf(game, seed)];
    for (let moves = 0; moves < MOST_MOVES && !play.finished; moves++) moveOn(play);
    expect((await reopened(play)).journal).toHaveLength(play.journal.length);
    expect(nameSchema.safeParse(game.titleOf(play.state)).error).toBeUndefined();
  });
});
