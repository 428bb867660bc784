import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, it } from 'vitest';
import { samplePath } from '../files/tables/samples';
import { warpath } from './in-process';

const folder = mkdtempSync(join(tmpdir(), 'warpath-'));
afterAll(() => rmSync(folder, { recursive: true }));

const scenario = join(folder, 'scenario.json');
const json = JSON.parse(readFileSync('test/fixtures/version-1/scenario.json', 'utf8'));
const ascii = JSON.stringify({ ...json, scenario: { ...json.scenario, title: 'TITLE' } });
writeFileSync(
  scenario,
  ascii.replace(/\P{ASCII}/gu, '-').replace('TITLE', '\xc4\xee\xe6\xe4\xfc'),
  'latin1',
);

it.each([
  [['table', samplePath('published/cp1251.csv')]],
  [['check', scenario]],
  [['play', scenario, '--turns', '0']],
  [['forecast', scenario, '--runs', '1']],
])('%j is refused until its encoding is named', async (args) => {
  expect(await warpath(...args)).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(/not UTF-8 text.*--encoding NAME/),
  });
  expect((await warpath(...args, '--encoding', 'Windows-1251')).stdout).toContain('Дождь');
});

it.each([
  [['check', scenario, '--encoding', 'klingon'], 'not “klingon”'],
  [['check', scenario, '--encoding', 'iso-2022-kr'], 'not “iso-2022-kr”'],
  [['play', '--encoding', 'latin1'], '--encoding is for a file'],
])('exits 1 for %j', async (args, cause) => {
  expect(await warpath(...args)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(cause),
  });
});
