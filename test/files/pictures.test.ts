import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { encodeBackup, idOfPicture, inspectPicture, openFile, VERSION } from '../../src/files';
import { frontier } from '../../src/games/warpath';
import { loadGame } from '../../src/registry/games';
import { warpath as inProcess } from '../cli/in-process';

const png = readFileSync('public/icon-192.png');
const webp = Buffer.from('UklGRhoAAABXRUJQVlA4TA0AAAAvAAAAEAcQERGIiP4HAA==', 'base64');
const jpeg = Buffer.from('ffd8ffc0000b080002000301011100ffda0008010100003f001234ffd9', 'hex');
const id = idOfPicture(png);
const pictures = { [id]: `data:image/png;base64,${png.toString('base64')}` };
const scenario = { ...frontier('3'), picture: { id, left: 0, top: 0, square: 9 } };
const file = { format: 'warpath-scenario', version: VERSION, game: 'warpath', scenario, pictures };
const open = (json) => openFile(Buffer.from(JSON.stringify(json)), loadGame);

test.each([
  ['image/png', png, 192, 192],
  ['image/webp', webp, 1, 1],
  ['image/jpeg', jpeg, 3, 2],
])('measures %s, and refuses it when cut', (type, bytes, width, height) => {
  expect(inspectPicture(bytes)).toEqual({ type, width, height });
  expect(() => inspectPicture(bytes.subarray(0, -6))).toThrow('cut short');
});

test('refuses the wrong and the oversize with the cause', () => {
  const vast = Buffer.from(png);
  vast.writeUInt32BE(900_000, 16);
  expect(() => inspectPicture(vast)).toThrow('900000 x 192 pixels');
  expect(() => inspectPicture(Buffer.from('%PDF-1.7'))).toThrow('a PDF');
  expect(() => inspectPicture(new Uint8Array(30_000_001))).toThrow('limit of 30 MB');
});

test.each([
  [undefined, 'which the file lacks'],
  [{ [id]: 'data:image/svg+xml;base64,AAAA' }, 'not a data: URL'],
  [{ [id]: 'map.png' }, 'not a data: URL'],
  [{ [id]: `data:image/webp;base64,${webp.toString('base64')}` }, 'another picture'],
])('opening refuses pictures of %j', async (carried, cause) => {
  await expect(open({ ...file, pictures: carried })).rejects.toThrow(cause);
});

test('a picture survives play --out', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'warpath-'));
  const [from, to] = [join(folder, 'scenario.json'), join(folder, 'save.json')];
  writeFileSync(from, JSON.stringify(file));
  await inProcess('play', from, '--turns', '0', '--out', to);
  const save = JSON.parse(readFileSync(to, 'utf8'));
  rmSync(folder, { recursive: true });
  expect((await open(save)).pictures).toEqual(pictures);
  await expect(open({ ...save, pictures: {} })).rejects.toThrow('which the file lacks');
});

test('a backup carries a shared picture once', () => {
  const part = { list: 'campaigns', text: '{}', pictures };
  const volumes = encodeBackup([part, part], pictures[id].length + 200);
  expect(volumes.map((text) => JSON.parse(text))).toMatchObject([
    { campaigns: [{}, {}], pictures },
  ]);
});
