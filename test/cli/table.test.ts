import { expect, it } from 'vitest';
import { readTable } from '../../src/files/tables/read';
import { readings, samplePath } from '../files/tables/samples';
import { warpath } from './command';

const file = samplePath('spreadsheet.csv');
const table = { name: 'At the river', die: readings.die, rows: readings.rows };

it('prints how a table was read, with its odds', () => {
  expect(warpath('table', file).stdout).toMatch(
    /^At the river \(d100, four rows\)\n +1-10 +10\.0% +The ford is in flood\n +11-45 +35\.0% /,
  );
});

it('writes it out as JSON, CSV and Markdown', () => {
  expect(JSON.parse(warpath('table', file, '--json').stdout)).toEqual(table);
  expect(readTable(warpath('table', file, '--csv').stdout)).toEqual(table);
  expect(readTable(warpath('table', file, '--markdown').stdout)).toEqual(table);
});

it.each([
  [[samplePath('faulty-gap.txt'), '--json'], 'faulty-gap.txt: On a d100, nothing covers 46-50'],
  [[file, '--json', '--csv'], 'only one of'],
  [[], 'Table takes one file'],
])('exits 1 for %j, with the cause', (args, cause) => {
  expect(warpath('table', ...args)).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining(cause),
  });
});
