import { mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { warpath } from './in-process';

const folder = mkdtempSync(join(tmpdir(), 'warpath-seats-'));

let modules = 0;

function moduleWith(name, code) {
  writeFileSync(join(folder, name), code);
  return join(folder, name);
}

const forecast = async (...options) =>
  JSON.parse(
    (await warpath('forecast', '--seed', '3', '--runs', '2', '--json', ...options)).stdout,
  );

async function saved(...options) {
  const file = join(folder, 'save.json');
  expect((await warpath('play', '--seed', '3', '--out', file, ...options)).stderr).toBe('');
  return JSON.parse(readFileSync(file, 'utf8')).state;
}

describe('a seat', () => {
  it('is in the fog under the command rules, on the map that --plan asks for', async () => {
    const { seat, scenario, enemy, turn } = await saved(
      '--seat',
      'nations',
      '--enemy',
      'cunning',
      '--plan',
      'width=24',
      '--turns',
      '3',
    );
    expect(seat).toMatchObject({ nation: 'village-1', fog: true });
    expect([scenario.houseRules.command, scenario.ground.width, enemy, turn]).toEqual([
      true,
      24,
      'cunning',
      3,
    ]);
  });

  it('may keep the printed rules, and an umpire may have the others', async () => {
    expect(await saved('--seat', 'village-2', '--rules', 'printed', '--turns', '1')).toMatchObject({
      seat: { with: 'village-2' },
      scenario: { houseRules: { idleColumnsReturn: false } },
    });
    expect(await saved('--rules', 'command', '--turns', '1')).toMatchObject({
      seat: null,
      gifts: 4,
    });
  });

  it('is played by the careful player, the same way each time', async () => {
    const careful = ['--seat', 'crown', '--player', 'careful'];
    const [first, again] = [await forecast(...careful), await forecast(...careful)];
    expect(first.orders).toBeGreaterThan(20);
    expect({ ...again, seconds: 0 }).toEqual({ ...first, seconds: 0 });
  });

  it('is played by the manual’s example', async () => {
    const [, example] = /```js\n([^]*?)```/.exec(readFileSync('docs/scripting.md', 'utf8'));
    const { orders, refused } = await forecast(
      '--seat',
      'crown',
      '--player',
      moduleWith('example.mjs', example),
    );
    expect(orders - refused).toBeGreaterThan(4);
  });

  it('gives a module a fresh start, a view that it cannot cheat by, and skips what is refused', async () => {
    const file = moduleWith(
      'nosy.mjs',
      `export default () => {
        let day = 0;
        return (view) => {
          if (view.turn !== ++day) throw new Error('a morning was missed');
          if (Object.keys(view).join() !== 'turn,seat,places,forces,couriers,scenario') throw new Error(Object.keys(view));
          view.scenario.figures.winter = 2;
          view.places.length = 0;
          return day === 3 ? [{ to: 'fort-1', deed: 'march', square: -1 }, { to: 'nobody', deed: 'hold' }] : undefined;
        };
      };`,
    );
    expect(await forecast('--seat', 'crown', '--player', file)).toEqual({
      ...(await forecast('--seat', 'crown')),
      orders: 4,
      refused: 4,
      seconds: expect.any(Number),
    });
  });
});

it.each([
  ['export default () => () => { throw new Error("oops") }', /threw on day 1: oops/],
  ['export default () => { throw new Error("oops") }', /threw as a campaign began: oops/],
  ['export default () => () => "attack"', /did not return a list of orders on day 1/],
  [
    'export default () => () => [{ to: "fort-1", deed: "dance" }]',
    /on day 1\. At \[0\]\.deed: .*"march"/,
  ],
  ['export default () => async () => []', /returned a promise on day 1/],
  ['export default () => []', /must return a function/],
  ['export const player = 1', /default export must be a function/],
  ['export default (', /could not be loaded/],
])('a module that says “%s” gets a clear error', async (code, cause) => {
  // A module is loaded once, so each has a name of its own.
  const name = `bad-${modules++}.mjs`;
  const { status, stderr } = await warpath(
    'play',
    '--seat',
    'crown',
    '--player',
    moduleWith(name, code),
  );
  expect([status, stderr]).toEqual([1, expect.stringMatching(cause)]);
  expect(stderr).toContain(name);
  expect(stderr).not.toMatch(/^\s+at /m);
});

it.each([
  [
    ['--seat', 'fort-1'],
    /--seat takes crown, nations or the id of a standing village \(village-1,/,
  ],
  [['--player', 'careful'], /--player needs a --seat/],
  [['--seat', 'crown', '--player', 'clever'], /--player takes idle, careful or a file/],
  [['--seat', 'crown', '--player', 'none.mjs'], /none.mjs: There is no such file/],
  [['--seat', 'crown', '--rules', 'printed', '--enemy', 'cunning'], /needs the command rules/],
  [['--rules', 'house'], /--rules takes printed or command/],
  [['--game', 'ambush', '--seat', 'crown'], /takes no --seat/],
  [['public/scenarios/relief-column.json', '--plan', 'width=30'], /cannot go with a file/],
])('%j is refused', async (options, cause) => {
  expect(await warpath('play', ...options)).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(cause),
  });
});
