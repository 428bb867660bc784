import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { playOn, Refusal, Runner } from '../../src/engine';
import {
  checkSize,
  encodeBackup,
  encodeFile,
  encodeSave,
  saveOf,
  scenarioFileOf,
} from '../../src/files';
import { bytesOf, campaignWhere, essenceOf, open, textOf } from './campaigns';

const play = campaignWhere(({ state }) => state.couriers.length > 0 && state.forces.length > 2);
const text = textOf(play);

function edited(change) {
  const save = JSON.parse(text);
  change(save, save.state);
  return JSON.stringify(save);
}

function reversed(value) {
  if (Array.isArray(value)) return value.map(reversed);
  if (value === null || typeof value !== 'object') return value;
  return Object.fromEntries(
    Object.entries(value)
      .toReversed()
      .map(([key, member]) => [key, reversed(member)]),
  );
}

const utf16 = (words) => Buffer.from(words, 'utf16le');

describe('a save that has been through an editor', () => {
  it.each([
    ['a byte-order mark', bytesOf(`\uFEFF${text}`)],
    ['UTF-16', utf16(`\uFEFF${text}`)],
    ['UTF-16, big end first', utf16(`\uFEFF${text}`).swap16()],
    ['CRLF', text.replaceAll('\n', '\r\n')],
    ['tabs', JSON.stringify(JSON.parse(text), null, '\t')],
    ['its keys in another order', JSON.stringify(reversed(JSON.parse(text)))],
    ['extra keys', edited((save, state) => (save.note = state.forces[0].note = 'mine'))],
  ])('opens the same with %s', async (_, file) => {
    const opened = (await open(file)).play;
    expect(text).toContain('’');
    expect(essenceOf(opened)).toEqual(essenceOf(play));
    const fresh = (await open(text)).play;
    opened.undo();
    fresh.undo();
    expect(essenceOf(opened)).toEqual(essenceOf(fresh));
  });

  it('opens without its history, and without its journal', async () => {
    const opened = (await open(edited((save) => delete save.history && delete save.journal))).play;
    expect([opened.canUndo, opened.question]).toEqual([false, play.question]);
    const whole = (await open(text)).play;
    playOn(opened);
    playOn(whole);
    expect(opened.state).toEqual(whole.state);
  });
});

describe('a file is refused with the cause and where it lies', () => {
  it.each([
    ['nothing', '', /empty/],
    ['a picture', Uint8Array.from([0x89, 0x50, 0x4e, 0x47, 13, 10]), /It is a picture/],
    ['words', 'Dear Sir,', /not JSON/],
    ['UTF-16 with no mark', utf16(text), /not UTF-8 text/],
    ['Windows-1252', Buffer.from(text.replaceAll('’', '\u0092'), 'latin1'), /not UTF-8 text/],
    ['other JSON', '{"name": "x"}', /not a Warpath file/],
    ['a list', '[1]', /not a Warpath file/],
    ['a cut save', text.slice(0, 5000), /cut short: it stops at line \d+/],
    ['a stray comma', text.replace('"state": {', '"state": {,'), /broken at line \d+, column 13/],
    ['deep nesting', '['.repeat(100_000), /limit of 64 deep, at line 1, column 65/],
  ])('%s', async (_, file, cause) => {
    await expect(open(file)).rejects.toThrow(cause);
  });

  it.each([
    ['too new', (save) => (save.version = 99), /version 99, from a newer Warpath/],
    ['an unknown game', (save) => (save.game = 'chess'), /no game “chess”/],
    ['no state', (save) => delete save.state, /At state: this is missing/],
    [
      'a strength in words',
      (_, state) => (state.forces[1].strength = 'many'),
      /state\.forces\[1\]\.strength.*number/,
    ],
    [
      'a negative strength',
      (_, state) => (state.places[0].strength = -1),
      /state\.places\[0\]\.strength/,
    ],
    [
      'a column bound for nowhere',
      (_, state) => Object.assign(state.forces[0].order, { kind: 'defend', target: 'atlantis' }),
      /state\.forces\[0\]\.order\.target: .* bound for “atlantis”/,
    ],
    [
      'a courier for nobody',
      (_, state) => (state.couriers[0].to = 'nobody'),
      /couriers\[0\]\.to.*“nobody”/,
    ],
    [
      'a force off the map',
      (_, state) => (state.forces[0].square = 300),
      /square 300 is off the map/,
    ],
    [
      'twin ids',
      (_, state) => (state.forces[1].id = state.forces[0].id),
      /forces\[1\]\.id.*already taken/,
    ],
    [
      'a short row of terrain',
      (_, state) => (state.scenario.ground.terrain[2] = '..'),
      /terrain\[2\].*2 squares, not 20/,
    ],
    [
      'a gap in a table',
      (_, state) => (state.scenario.tables.message.rows[1].from = 33),
      /tables\.message: no row covers 31/,
    ],
    ['no steps to come', (_, state) => (state.queue = []), /state\.queue/],
    [
      'a map too wide',
      (_, state) => (state.scenario.ground.width = 201),
      /width: 201 is past the limit of 200/,
    ],
    [
      'too many days',
      (_, state) => (state.turn = 10_001),
      /turn: 10001 is past the limit of 10000/,
    ],
    [
      'too many places',
      (_, state) => (state.places = Array(501).fill(state.places[0])),
      /501 entries is past the limit of 500/,
    ],
    [
      'a history that is not its own',
      (save) => save.journal.splice(5),
      /At history: .*Remove "history"/,
    ],
  ])('%s', async (_, change, cause) => {
    await expect(open(edited(change))).rejects.toThrow(cause);
  });

  it('past the size limit, before it is read', () => {
    expect(() => checkSize(100_000_000)).not.toThrow();
    expect(() => checkSize(100_000_001)).toThrow(/101 MB, past the limit of 100 MB/);
  });
});

it('any one value changed in a save gives a refusal, or a campaign that plays to its end', async () => {
  const { history: _, ...save } = JSON.parse(text);
  const pathsIn = (value, path) =>
    value !== null && typeof value === 'object'
      ? Object.keys(value).flatMap((key) => [
          [...path, key],
          ...pathsIn(value[key], [...path, key]),
        ])
      : [];
  const paths = pathsIn(save.state, []).filter((path) => path[1] !== 'tables' || path.length < 5);
  const values = fc.constantFrom(
    null,
    0,
    1,
    7,
    299,
    1e9,
    '',
    'fort-1',
    'village-1',
    'force-1',
    true,
    [],
    {},
  );
  const property = fc.asyncProperty(fc.constantFrom(...paths), values, async (path, value) => {
    const copy = structuredClone(save);
    path.slice(0, -1).reduce((holder, key) => holder[key], copy.state)[path.at(-1)] = value;
    const opened = await open(JSON.stringify(copy)).catch((error) => error);
    if (opened instanceof Refusal) return;
    const { state, waiting, pending } = opened.play.timeline.position;
    const runner = new Runner(opened.play.game.rules, { state, waiting, pending });
    let steps = 0;
    playOn(runner, () => ++steps > 100_000);
    expect(runner.finished).toBe(true);
  });
  await fc.assert(property, {
    seed: 117,
    numRuns: Number(process.env.DOOR_RUNS ?? 300),
    endOnFailure: true,
  });
});

describe('whatever is exported can be imported', () => {
  it('a scenario', async () => {
    expect((await open(encodeFile(scenarioFileOf(play)))).scenario).toEqual(play.state.scenario);
  });

  it('a save past the limit, which sheds its history', async () => {
    const { text: shorter, without } = encodeSave(saveOf(play), text.length - 1);
    expect(without).toBe('history');
    expect(essenceOf((await open(shorter)).play)).toEqual(essenceOf(play));
  });

  it('a backup past the limit, which is split', async () => {
    const limit = Math.floor(2.5 * text.length);
    const volumes = encodeBackup(
      [text, text, text].map((one) => ({ list: 'campaigns', text: one, pictures: {} })),
      limit,
    );
    expect(volumes.map((volume) => bytesOf(volume).length <= limit)).toEqual([true, true]);
    const opened = await Promise.all(volumes.map(open));
    expect(opened.map(({ campaigns }) => campaigns.length)).toEqual([2, 1]);
  });
});
