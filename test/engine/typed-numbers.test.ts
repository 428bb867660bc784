import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readWhole } from '../../src/cli/options';
import { Query, readNumber, readThrow, spelt, wholeNumberIn } from '../../src/engine';
import { squareNamed } from '../../src/terrain';

const MILES = { least: 0.1, most: 1000, whole: false };
const ANY = { least: -1e7, most: 1e7, whole: false };

describe('a whole number', () => {
  it.each([
    ...['3000', ' 3,000 ', '3.000', '3 000', '3\u202f000', '3’000', '+3000', '03000'].map(
      (typed) => [typed, 3000],
    ),
    ...['４２', '٤٢', '۴۲', '४२', '๔๒', '𝟜𝟚', '\u200e42'].map((typed) => [typed, 42]),
    ['３，０００', 3000],
    ['1,000,000', 1_000_000],
    ['1,00,000', 100_000],
    ['−5', -5],
    ['-0', 0],
  ])('“%s” is %i', (typed, value) => expect(wholeNumberIn(typed)).toBe(value));

  it.each([
    '',
    '-',
    '2,5',
    '2.5',
    '3,00',
    '0,300',
    '30,0000',
    '1,000.000',
    '1 2',
    '1e2',
    '0x10',
    '10²',
    '2½',
    'Infinity',
    '--5',
  ])('“%s” is none', (typed) => expect(wholeNumberIn(typed)).toBeNaN());
});

describe('a number that may have a fraction', () => {
  it.each([
    ...['2,5', '2.5', '２．５', '２。５', '٢٫٥', '2,50', '2.5000'].map((typed) => [typed, 2.5]),
    ...['1,234.5', '1.234,5', '1 234,5'].map((typed) => [typed, 1234.5]),
    ['0,125', 0.125],
    [',5', 0.5],
    ['2,', 2],
    ['-0,5', -0.5],
    ['1 250', 1250],
    ['1,000,000', 1_000_000],
    ['1234,567', 1234.567],
  ])('“%s” is %d', (typed, value) => expect(readNumber('It', typed, ANY)).toEqual({ value }));

  it.each(['.', '1,2,5', '1.234.5', '1,23.5', '2,5 miles'])('“%s” is none', (typed) => {
    expect(readNumber('It', typed, MILES)).toEqual({
      value: NaN,
      fault: `It takes a number from 0.1 to 1000, not “${typed}”.`,
    });
  });

  it.each([
    ['1,250', MILES, '1250 or 1.25'],
    ['1.000', MILES, '1000 or 1'],
    ['1.234', ANY, '1234 or 1.2340'],
  ])('“%s” is ambiguous, and both ways to type it are given', (typed, bounds, ways) => {
    expect(readNumber('It', typed, bounds)).toEqual({
      value: NaN,
      fault: `“${typed}” is ambiguous: its mark may part thousands or decimals. Type ${ways}.`,
    });
  });

  it('has a decimal point where thousands could not be meant', () => {
    expect(readNumber('It', '1.125', MILES)).toEqual({ value: 1.125 });
  });

  it('is judged at both its bounds', () => {
    const isFaulty = (typed) => readNumber('It', typed, MILES).fault !== undefined;
    expect(['0,09', '0,1', '1000', '1000,1'].map(isFaulty)).toEqual([true, false, false, true]);
  });

  it('reads back as a field shows it', () => {
    const thousandths = fc.integer({ min: -2e6, max: 2e6 }).map((count) => count / 1000);
    const readsBack = (value) => {
      expect(readNumber('It', spelt(value), ANY)).toEqual({ value });
    };
    fc.assert(fc.property(thousandths, readsBack), { seed: 1 });
  });
});

it('links, the command, throws and squares are read alike', () => {
  expect(new Query('width=４２').whole('width', 10, 200)).toBe(42);
  expect(readWhole('--runs', '3,000', 10_000)).toBe(3000);
  expect(() => readWhole('--runs', '−3', 10_000)).toThrow('takes a whole number, not “−3”');
  expect(['４２', '００', '７０　３'].map((typed) => readThrow('d100', typed))).toEqual([
    42, 100, 73,
  ]);
  expect(squareNamed({ width: 10, height: 10 }, 'ｆ７')).toBe(65);
});

it('tens and units can be typed on a keypad, which has no space', () => {
  const throws = ['00.2', '00,2', '002', '70.3', '10.0', '00.0', '000', '100'];
  expect(throws.map((typed) => readThrow('d100', typed))).toEqual([2, 2, 2, 73, 10, 100, 100, 100]);
});
