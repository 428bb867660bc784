import { expect, it } from 'vitest';
import { Random, resolve, rollUnder, throwFor } from '../../src/engine';

const HEADING = { id: 'swim', name: 'Swimming', when: '', source: 'ours' };
const NOWHERE = { subject: null, square: null };

function answered(step, reply) {
  const question = step.next().value;
  return step.next(resolve(question, reply, Random.fromSeed('throws'))).value;
}

const test = (...values) =>
  rollUnder(
    { ...HEADING, under: 'He swims', over: 'He sinks' },
    values.map((value) => ({ name: 'part', value })),
    NOWHERE,
  );

it.each([
  [[50, -10], 40, true, 0],
  [[50, -10], 41, false, -1],
  [[5, -10], 1, false, -6],
  [[90, 20], 100, true, 10],
])('tests a chance of %j with a roll of %i', (parts, roll, isUnder, margin) => {
  expect(answered(test(...parts), { by: 'hand', roll })).toEqual({ isUnder, margin });
});

it('gives a bare throw its score, and has no row to pick', () => {
  expect(answered(throwFor(HEADING, '2d6+2', NOWHERE), { by: 'hand', roll: 14 })).toBe(14);
  expect(() => answered(throwFor(HEADING, '2d6', NOWHERE), { by: 'pick', row: 1 })).toThrow(
    'Swimming takes a throw.',
  );
});
