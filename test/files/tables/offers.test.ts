import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { offersIn } from '../../../src/files';

const mendTable = (source) => offersIn(String(source))[0].reading?.table;
const bandsOf = (table) => table.rows.map(({ from, to }) => `${from}-${to}`).join(' ');

it.each([
  ['faulty-gap.txt', /^1-10 11-45 46-/],
  ['faulty-overlap.txt', /^1-10 11-/],
  ['faulty-dates.csv', /^1-10 11-45 46-100$/],
])('offers a mended reading of %s', (name, bands) => {
  expect(bandsOf(mendTable(readFileSync(`test/fixtures/tables/${name}`)))).toMatch(bands);
});

it('reads ranges back from dates in figures', () => {
  expect(bandsOf(mendTable('Roll,Result\n2026-01-10,a\n11/1/1945,b\n46-100,c'))).toBe(
    '1-10 11-45 46-100',
  );
});

it('offers nothing for what is no table', () => {
  expect(mendTable('Dear Sir,')).toBeUndefined();
});
