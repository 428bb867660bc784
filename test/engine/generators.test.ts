import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { generatorCalls } from './generator-calls';

const SRC = new URL('../../src/', import.meta.url);

// A forgotten `yield*` skips a rule in silence.
it('every generator that the source calls is run', () => {
  const paths = readdirSync(SRC, { recursive: true }).filter((path) => /\.tsx?$/.test(path));
  const sources = paths.map((path) => [path, readFileSync(new URL(path, SRC), 'utf8')]);
  const calls = generatorCalls(Object.fromEntries(sources));
  expect(calls.filter(({ consumed }) => !consumed)).toEqual([]);
  expect(calls.filter(({ call }) => call.endsWith(' consult')).length).toBeGreaterThan(10);
});

describe('the search for idle generators', () => {
  function callsIn(body) {
    return generatorCalls({
      'engine/ask.ts': 'export function* ask() {}',
      'rules/rule.ts': `import { ask as roll } from '../engine';
        function* own() {}
        function handsOn(): Step { return other; }
        function* rule() { ${body} }`,
    }).map(({ consumed }) => consumed);
  }

  it.each([
    'roll();',
    'own();',
    'handsOn();',
    'yield roll();',
    'return roll();',
    'if (roll()) act();',
    'const noticed = roll();',
    'const { outcome } = roll();',
    'const choice = noticed ? roll() : undefined;',
  ])('catches %s', (body) => {
    expect(callsIn(body)).toEqual([false]);
  });

  it.each([
    'yield* roll();',
    'const { outcome } = yield* own();',
    'for (const fault of own()) act();',
    'act([...own()]);',
    'first(own());',
    'const step = roll(); step.next();',
  ])('passes %s', (body) => {
    expect(callsIn(body)).toEqual([true]);
  });
});
