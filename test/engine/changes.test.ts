import fc from 'fast-check';
import { expect, it } from 'vitest';
import { apply, changeBetween, copyBeside, copyOf, inverseOf } from '../../src/engine';

// Few ids, keys and values, so that two states have much in common.
const key = fc.constantFrom('a', 'b', '0', '_0', '_t', 'id', 'constructor', 'toString');
const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(null, true, 0, 1, 2, '', 'a', 'x'.repeat(80), 'y'.repeat(80)),
    fc.array(tie('value'), { maxLength: 5 }),
    fc.array(fc.record({ id: fc.constantFrom(...'abcde'), held: tie('value') }), { maxLength: 6 }),
    fc.dictionary(key, tie('value'), { maxKeys: 3 }),
  ),
}));
const pieces = fc.array(fc.record({ id: fc.constantFrom(...'abcdef'), day: fc.nat(2) }));
const states = fc.record({ pieces, other: value });

function expectExact(before, after) {
  const change = changeBetween(before, after);
  const state = copyOf(after);
  apply(state, inverseOf(change));
  expect(JSON.parse(JSON.stringify(state))).toEqual(before);
  apply(state, change);
  expect(JSON.parse(JSON.stringify(state))).toEqual(after);
}

it('undoes an edit to an item that others were put ahead of', () => {
  const [a, c, d, e] = [...'acde'].map((id) => ({ id, day: 7 }));
  expectExact({ list: [e] }, { list: [a, c, d, { ...e, day: 10 }] });
});

it('undoes and redoes exactly between any two states', () => {
  const isExact = fc.property(states, states, (before, after) =>
    expectExact(copyOf(before), copyOf(after)),
  );
  fc.assert(isExact, { seed: 1763, numRuns: 1000 });
});

it('a copy made beside another is a plain copy, and shares only what is equal', () => {
  const isCopy = fc.property(fc.jsonValue(), fc.jsonValue(), (value, other) => {
    const [kept, earlier] = [copyOf(value), copyOf(other)];
    expect(copyBeside({ kept, gone: undefined }, { kept: earlier })).toStrictEqual({ kept });
  });
  fc.assert(isCopy, { seed: 1763, numRuns: 300 });

  const earlier = { same: [{ men: 1 }], changed: { men: 1 } };
  const now = { same: [{ men: 1 }], changed: { men: 2 } };
  const copy = copyBeside(now, earlier);
  expect(copy).toEqual(now);
  expect([copy.same === earlier.same, copy.changed === now.changed]).toEqual([true, false]);
});
