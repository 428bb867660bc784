import { spawnSync } from 'node:child_process';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, it, onTestFinished } from 'vitest';
import { COMMAND, serve } from './command';
import { warpath } from './in-process';

const folder = fs.mkdtempSync(join(tmpdir(), 'warpath-'));
const inFolder = (name) => join(folder, name);
const read = (path) => fs.readFileSync(path, 'utf8');
const frozen = (name) => read(`test/fixtures/version-1/${name}.json`);
const playTo = (path) => warpath('play', '--seed', 'out', '--turns', '1', '--out', path);
const inShell = (line) =>
  spawnSync('bash', ['-o', 'pipefail', '-c', line, process.execPath, COMMAND], {
    cwd: folder,
    encoding: 'utf8',
  });

function fileOf(name, text, mode = 0o644) {
  fs.writeFileSync(inFolder(name), text);
  fs.chmodSync(inFolder(name), mode);
  return inFolder(name);
}

afterAll(() => fs.rmSync(folder, { recursive: true }));

describe('--out', () => {
  it.each([
    ['a scenario', frozen('scenario'), 0o644, /It is a scenario, not a save/],
    ['a backup', frozen('backup'), 0o644, /It is a backup, not a save/],
    ['notes', 'Paint the Highlanders.', 0o644, /It is not a save/],
    ['other JSON', '[1]', 0o644, /It is not a save/],
    ['a read-only save', frozen('fight'), 0o444, /It is read-only/],
  ])('leaves %s as it is', async (name, text, mode, cause) => {
    const path = fileOf(name, text, mode);
    expect(await playTo(path)).toMatchObject({
      status: 1,
      stdout: '',
      stderr: expect.stringMatching(cause),
    });
    expect(read(path)).toBe(text);
  });

  it.each([
    ['a private save', `\ufeff${frozen('fight')}`, 0o600],
    ['an empty file', '', 0o666],
  ])('replaces %s through a link, and keeps its mode', async (name, text, mode) => {
    const path = fileOf(name, text, mode);
    fs.symlinkSync(name, `${path} link`);
    expect((await playTo(`${path} link`)).status).toBe(0);
    expect(JSON.parse(read(path)).seed).toBe('out');
    expect(fs.statSync(path).mode & 0o777).toBe(mode);
    expect(fs.readlinkSync(`${path} link`)).toBe(name);
  });

  it('makes the file that a link is waiting for', async () => {
    fs.symlinkSync('to come', inFolder('dangling'));
    await playTo(inFolder('dangling'));
    expect(JSON.parse(read(inFolder('to come'))).seed).toBe('out');
  });

  it('keeps the old save when there is no room for the new', () => {
    const path = fileOf('old.json', frozen('fight'));
    expect(inShell('ulimit -f 1; "$0" "$1" play --turns 1 --out old.json').status).toBe(1);
    expect(read(path)).toBe(frozen('fight'));
    expect(fs.readdirSync(folder).filter((name) => name.endsWith('.part'))).toEqual([]);
  });
});

describe('output that cannot be written is one plain line', () => {
  const cutShort = (cause) => `warpath: The output is cut short. ${cause}\n`;

  it.runIf(fs.existsSync('/dev/full'))('on a full disk', () => {
    fileOf('table.txt', '1-3 Rain\n4-6 Sun\n');
    for (const words of ['play --turns 1', 'table table.txt --csv']) {
      expect(inShell(`"$0" "$1" ${words} > /dev/full`)).toMatchObject({
        status: 1,
        stderr: cutShort('The disk is full.'),
      });
    }
  });

  it('when room runs out part of the way', () => {
    expect(inShell('ulimit -f 1; "$0" "$1" play --seed 3 > chronicle.txt')).toMatchObject({
      status: 1,
      stderr: cutShort('It is larger than the system allows a file to be.'),
    });
  });

  it('in a closed pipe, which is no failure', () => {
    expect(inShell('"$0" "$1" play --turns 1 | true')).toMatchObject({
      status: 0,
      stderr: cutShort('Its reader closed the pipe.'),
    });
    expect(inShell('"$0" "$1" play --turns 1 2>&1 | true').status).toBe(0);
  });
});

it('the server outlives a rebuild, and gives out the new files', async () => {
  fs.cpSync('dist/cli', inFolder('cli'), { recursive: true });
  fileOf('package.json', '{"type": "module"}');
  const build = (script) => {
    fs.mkdirSync(inFolder('app'));
    fileOf('app/index.html', script);
    fileOf(`app/${script}`, `// ${script}`);
  };
  build('old.js');
  const server = await serve(inFolder('cli/warpath.js'));
  onTestFinished(server.stop);
  const get = async (path) => {
    const response = await fetch(server.address + path);
    return response.ok ? response.text() : response.status;
  };
  expect(await get('old.js')).toBe('// old.js');
  fs.rmSync(inFolder('app'), { recursive: true });
  expect(await get('')).toBe(404);
  build('newer.js');
  expect(await Promise.all(['', 'newer.js', 'old.js'].map(get))).toEqual([
    'newer.js',
    '// newer.js',
    404,
  ]);
});

describe('the version of Node', () => {
  const { engines } = JSON.parse(read('package.json'));

  it('is the one that Vite needs, and the README gives it', () => {
    expect(engines).toEqual(JSON.parse(read('node_modules/vite/package.json')).engines);
    expect(read('README.md')).toContain(engines.node);
  });

  it.each([
    ['v20.18.3', COMMAND],
    ['v21.7.3', '.ci/prepare.mjs'],
    ['v22.11.0', '.ci/prepare.mjs'],
  ])('%s is refused by name', (version, script) => {
    const disguise = `data:text/javascript,Object.defineProperty(process,"version",{value:"${version}"})`;
    expect(
      spawnSync(process.execPath, ['--import', disguise, script, '--help'], { encoding: 'utf8' }),
    ).toMatchObject({
      status: 1,
      stderr: expect.stringContaining(
        `This is Node ${version}. Warpath needs Node ${engines.node}.`,
      ),
    });
  });
});
