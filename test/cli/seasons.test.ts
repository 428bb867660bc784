import { mkdtempSync, readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { warpath } from './in-process';

const folder = mkdtempSync(join(tmpdir(), 'warpath-'));
const [first, second] = ['first', 'second'].map((name) => join(folder, `${name}.json`));
await warpath('play', '--seed', '1', '--out', first);

it('season writes the first morning of the next, and refuses a campaign that is not finished', async () => {
  expect((await warpath('season', first, '--out', second)).stdout).toContain(
    'Rebuilding, Bethel: ',
  );
  expect(JSON.parse(readFileSync(second, 'utf8')).state).toMatchObject({
    turn: 20,
    result: null,
    seasons: [{ from: 20, after: 'nations' }],
  });
  expect(await warpath('season', second, '--out', second)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('not finished'),
  });
});

it('diary prints the chronicle or the story of some days', async () => {
  expect(
    (await warpath('diary', first, '--from', '4', '--to', '6')).stdout.match(/^## Day \d+/gm),
  ).toEqual(['## Day 4', '## Day 5', '## Day 6']);
  expect((await warpath('diary', first, '--short')).stdout).toMatch(
    /^# The Muskingum Frontier, 1761\n[^]*## The reckoning/,
  );
  expect(await warpath('diary', first, '--from', '30')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('past the last day, which is 19'),
  });
});
