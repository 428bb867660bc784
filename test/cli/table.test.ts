import { expect, it } from 'vitest';
import { readTables } from '../../src/files';
import { readings, readTable, samplePath } from '../files/tables/samples';
import { warpath } from './in-process';

const file = samplePath('spreadsheet.csv');
const table = { name: 'At the river', die: readings.die, rows: readings.rows };

it('prints how a table was read, with its odds', async () => {
  expect((await warpath('table', file)).stdout).toMatch(
    /^At the river \(d100, four rows\)\n +1-10 +10\.0% +The ford is in flood\n +11-45 +35\.0% /,
  );
});

it('writes it out as JSON, CSV and Markdown', async () => {
  expect(JSON.parse((await warpath('table', file, '--json')).stdout)).toEqual(table);
  expect(readTable((await warpath('table', file, '--csv')).stdout)).toEqual(table);
  expect(readTable((await warpath('table', file, '--markdown')).stdout)).toEqual(table);
});

const several = samplePath('published/several-tables.md');

it('reads every table with --all, in each form', async () => {
  const tables = JSON.parse((await warpath('table', several, '--all', '--json')).stdout);
  expect(tables.map(({ name, die }) => `${name} ${die}`)).toEqual(['Wind d6', 'Forage d4']);
  const written = readTables((await warpath('table', several, '--all', '--csv')).stdout);
  expect(written.map((found) => found.table)).toEqual(tables);
  expect((await warpath('table', several, '--all')).stdout).toMatch(
    /Squall\n\nForage \(d4, three rows\)/,
  );
  expect(JSON.parse((await warpath('table', file, '--all', '--json')).stdout)).toEqual([table]);
});

it('prints the good tables of a file, and exits 1 for the bad', async () => {
  const { status, stdout, stderr } = await warpath(
    'table',
    samplePath('one-faulty.txt'),
    '--all',
    '--json',
  );
  expect([status, JSON.parse(stdout).map(({ name }) => name)]).toEqual([1, ['Wind', 'Morale']]);
  expect(stderr).toContain('table 2, “Forage”: On a d4, nothing covers 2');
});

it('says on standard error what it supposed', async () => {
  expect(await warpath('table', samplePath('published/page-break.txt'), '--json')).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^\{.*Fort Edward.*\}\n$/),
    stderr: expect.stringMatching(/Joined to the row above: “Fort Edward.*\n.*Left out: “Page 42”/),
  });
});

it.each([
  [[several], 'It holds two tables: “Wind” and “Forage”. Add --all'],
  [[samplePath('two-untitled.txt')], 'It holds two tables. Add --all'],
  [[samplePath('faulty-gap.txt'), '--json'], 'faulty-gap.txt: On a d100, nothing covers 46-50'],
  [[file, '--json', '--csv'], 'only one of'],
  [[], 'Table takes one file'],
])('exits 1 for %j, with the cause', async (args, cause) => {
  expect(await warpath('table', ...args)).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining(cause),
  });
});
