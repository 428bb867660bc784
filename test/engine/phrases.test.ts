import { expect, it } from 'vitest';
import { modified } from '../../src/engine';

it.each([
  [29, -50, '29 −50 = −21'],
  [50, -50, '50 −50 = 0'],
  [70, 30, '70 +30 = 100'],
])('writes a roll of %i with %i, with one kind of minus', (roll, modifier, words) => {
  expect(modified(roll, modifier)).toBe(words);
});
