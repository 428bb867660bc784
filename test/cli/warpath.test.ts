import {
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { get } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { VERSION } from '../../src/files';
import { serve, warpath as built } from './command';
import { warpath } from './in-process';

const folder = mkdtempSync(join(tmpdir(), 'warpath-'));
const inFolder = (name) => join(folder, name);
const frozen = (name) => `test/fixtures/version-1/${name}.json`;
const journalOf = async (...args) =>
  (await warpath('play', '--json', ...args)).stdout
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));

afterAll(() => rmSync(folder, { recursive: true }));

describe('warpath play', () => {
  let journal;
  beforeAll(async () => {
    journal = await journalOf('--seed', '3');
  });

  it('prints the chronicle, day by day, to a result', () => {
    const { stdout, status } = built('play', '--seed', '3');
    expect(status).toBe(0);
    expect(stdout).toMatch(
      /^The .* Frontier \(seed 3\)\n\nDay 1 · 1 September \d{4}\n {2}The .* take the warpath/,
    );
    expect(stdout).toMatch(
      /The campaign is over\. (Victory for the \w+|A drawn campaign)\. \w.*\n$/,
    );
  });

  it('prints the journal, the same for a seed and not for another', async () => {
    expect(journal.filter(({ turn, type }) => !Number.isInteger(turn) || !type)).toEqual([]);
    const { roll, row, modifier } = journal.find(({ table }) => table === 'message');
    expect([row, modifier]).toEqual([[30, 45, 60, 75, 100].findIndex((top) => roll <= top) + 1, 0]);
    expect(journal.at(-1)).toMatchObject({
      type: 'end',
      result: expect.stringMatching(/^(nations|crown|draw)$/),
    });
    expect(await journalOf('--seed', '3', '--game', 'warpath')).toEqual(journal);
    expect(await journalOf('--seed', '4')).not.toEqual(journal);
  });

  it('plays so many more turns, and goes on from the save exactly', async () => {
    const save = inFolder('save.json');
    expect((await journalOf('--seed', '3', '--turns', '4', '--out', save)).at(-1).turn).toBe(4);
    await journalOf(save, '--turns', '3', '--out', save);
    expect(JSON.parse(readFileSync(save, 'utf8'))).toMatchObject({
      format: 'warpath',
      version: VERSION,
      game: 'warpath',
      seed: '3',
      state: { turn: 7 },
      pending: [],
    });
    expect(await journalOf(save)).toEqual(journal);
    expect(await journalOf(save, '--seed', 'fresh')).not.toEqual(journal);
    expect(readdirSync(folder).filter((name) => name.endsWith('.part'))).toEqual([]);
  });

  it('plays a scenario', async () => {
    expect((await journalOf(frozen('scenario'), '--seed', '9')).at(-1).type).toBe('end');
  });

  it('lets no name steer the terminal', async () => {
    const file = JSON.parse(readFileSync(frozen('scenario'), 'utf8'));
    file.scenario.title = '\u001b[2JWiped';
    writeFileSync(inFolder('escape.json'), JSON.stringify(file));
    expect((await warpath('play', inFolder('escape.json'))).stdout).toMatch(/^\\u001b\[2JWiped/);
  });
});

describe('warpath check', () => {
  it('finds damage in the middle of a history, which neither end shows', async () => {
    const save = JSON.parse(readFileSync('test/fixtures/version-2/undone.json', 'utf8'));
    const [earlier, later] = save.history.records.slice(3).map(({ change }) => change);
    earlier.pending = [[], 'damage'];
    later.pending = ['damage', []];
    writeFileSync(inFolder('middle.json'), JSON.stringify(save));
    const { status, stderr } = await warpath('check', inFolder('middle.json'));
    expect(status).toBe(1);
    expect(stderr).toMatch(/middle\.json: At history\.records\[4\].*pending/);
  });

  it.each([
    ['fight', /A saved Warpath campaign.*Standing: .* villages.*Waiting for: fight/s],
    ['scenario', /A Warpath scenario.*20 x 15 squares.*12 of 12 settlements/s],
    ['backup', /A backup of one campaign.*Backed up/s],
  ])('says what the %s file holds', async (name, said) => {
    expect(await warpath('check', frozen(name))).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(said),
    });
  });
});

describe('bad input exits 1, with the cause on standard error', () => {
  beforeAll(() => {
    writeFileSync(inFolder('cut.json'), readFileSync(frozen('fight')).subarray(0, 900));
    writeFileSync(inFolder('huge.json'), '');
    truncateSync(inFolder('huge.json'), 3e9);
  });

  it.each([
    [['check', inFolder('none.json')], /none\.json: There is no such file/],
    [['check', folder], /a folder/],
    [['check', inFolder('cut.json')], /cut short/],
    [['check', inFolder('huge.json')], /3000 MB, past the limit of 100 MB/],
    [['check', 'package.json'], /not a Warpath file/],
    [['check'], /takes one file/],
    [['play', '--turns', 'two'], /--turns takes a whole number/],
    [['play', '--turns', '-1'], /'--turns' takes a value that does not begin with a dash/],
    [['play', '--turns', '10001'], /limit of 10000/],
    [['play', '--game', 'chess'], /no game “chess”/],
    [['play', '--seed', ' '], /seed cannot be empty/],
    [['play', '--colour'], /--colour/],
    [['play', '--out', inFolder('none/save.json')], /no such file or folder/],
    [['play', frozen('backup')], /backup/],
    [['--port', '70000'], /limit of 65535/],
    [['march'], /no command “march”/],
  ])('%j', async (args, cause) => {
    const { status, stdout, stderr } = await warpath(...args);
    expect([status, stdout]).toEqual([1, '']);
    expect(stderr).toMatch(cause);
    expect(stderr).not.toMatch(/\n\s+at /);
  });
});

describe('the server', () => {
  let server;
  beforeAll(async () => {
    server = await serve();
  });
  afterAll(() => server.stop());

  /** Not by fetch, which would tidy the path before sending it. */
  const statusOf = (path) =>
    new Promise((settle) => {
      get(server.address, { path }, (response) => settle(response.resume().statusCode));
    });

  it('gives out the built app', async () => {
    expect(server.address).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
    expect(await (await fetch(`${server.address}?seed=1`)).text()).toContain('<title>Warpath');
    expect(await statusOf('/warpath-save.schema.json')).toBe(200);
    expect(await statusOf('/third-party-notices.txt')).toBe(200);
  });

  it('lets a browser keep an asset, but not the page, nor word that an asset is missing', async () => {
    const [asset] = /assets\/[^"]+\.js/.exec(await (await fetch(server.address)).text());
    const cachingOf = async (path) =>
      (await fetch(server.address + path, { method: 'HEAD' })).headers.get('Cache-Control');
    expect(await Promise.all([asset, '', 'sw.js', 'assets/gone.js'].map(cachingOf))).toEqual([
      'max-age=31536000, immutable',
      'no-cache',
      'no-cache',
      'no-cache',
    ]);
  });

  it.each([
    '/../cli/warpath.js',
    '/%2e%2e/cli/warpath.js',
    '/../../package.json',
    '/src/app/main.tsx',
    '/%',
    '//',
  ])('gives out nothing else: %s', async (path) => {
    expect(await statusOf(path)).toBe(404);
  });

  it('says so when its port is taken, and does not move', () => {
    const { port } = new URL(server.address);
    expect(built('--port', port)).toMatchObject({
      status: 1,
      stdout: '',
      stderr: expect.stringContaining(`Port ${port} is taken`),
    });
  });
});
