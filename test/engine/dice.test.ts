import { describe, expect, it } from 'vitest';
import { readThrow, Refusal } from '../../src/engine';

describe('reading a throw', () => {
  it.each([
    ['1', 1],
    ['07', 7],
    [' 52 ', 52],
    ['100', 100],
    ['00', 100],
    ['00 2', 2],
    ['00 0', 100],
    ['0 0', 100],
    ['10 0', 10],
    ['70 3', 73],
    ['7 3', 73],
    ['70+3', 73],
    ['90, 9', 99],
  ])('takes “%s” on a d100 as %i', (typed, roll) => {
    expect(readThrow('d100', typed)).toBe(roll);
  });

  it.each(['0', '101', '703', '-5', '5.5', '1e1', '0x10', 'ten', '75 3', '70 13', '1 2 3'])(
    'refuses “%s” on a d100, and says what to type',
    (typed) => {
      expect(() => readThrow('d100', typed)).toThrow(Refusal);
      expect(() => readThrow('d100', typed)).toThrow(`cannot show “${typed}”. Type 1 to 100`);
    },
  );

  it('takes only its own faces on a d6', () => {
    expect(['1', '6', '06'].map((typed) => readThrow('d6', typed))).toEqual([1, 6, 6]);
    for (const typed of ['0', '7', '00', '0 2']) {
      expect(() => readThrow('d6', typed)).toThrow('Type 1 to 6.');
    }
  });

  it('gives only the hint when nothing is typed', () => {
    expect(() => readThrow('d6', '  ')).toThrow(/^Type 1 to 6\.$/);
  });
});

it('reads a d10 of 0 to 9, whose nought may be marked 10', () => {
  expect(['0', '10', '9'].map((typed) => readThrow('d10-1', typed))).toEqual([0, 0, 9]);
  expect(() => readThrow('d10-1', '11')).toThrow('A d10 (0–9) cannot show “11”. Type 0 to 9.');
});
