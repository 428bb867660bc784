import { expect, it } from 'vitest';
import { askTally, fits, resolve } from '../../src/engine';

const entry = (id, most, usual) => ({ id, label: id, most, usual });
const asking = (most) =>
  askTally(
    {
      id: 'losses',
      entries: [entry('ours', most, 0), entry('theirs', 2, 1)],
      faultIn: ({ ours, theirs }) => (ours + theirs === 0 ? 'Someone must lose.' : undefined),
    },
    { subject: null, square: null },
  ).next().value;
const report = (counts) => resolve(asking(3), { by: 'tally', counts });

it('takes the usual numbers for any that are not given', () => {
  expect(resolve(asking(3), { by: 'app' }).counts).toEqual({ ours: 0, theirs: 1 });
  expect(report({ ours: 3, stray: 9 }).counts).toEqual({ ours: 3, theirs: 1 });
});

it.each([4, -1, 1.5, NaN])('refuses %d with the cause', (ours) => {
  expect(() => report({ ours })).toThrow('“ours” takes a whole number from 0 to 3.');
});

it('refuses numbers that cannot go together', () => {
  expect(() => report({ theirs: 0 })).toThrow('Someone must lose.');
});

it('is asked again if a correction has made the answer impossible', () => {
  expect([3, 2].map((most) => fits(report({ ours: 3 }), asking(most)))).toEqual([true, false]);
});
