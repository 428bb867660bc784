// To write the published schemas afresh: npm run schema
import { readFileSync } from 'node:fs';
import Ajv from 'ajv/dist/2020';
import { describe, expect, it } from 'vitest';
import * as z from 'zod/mini';
import { playOn } from '../../src/engine/runner';
import { saveOf, saveSchema, scenarioFileOf, scenarioFileSchema } from '../../src/files/formats';
import { warpath } from '../../src/games/warpath/game';
import { begin } from './campaigns';

describe.each([
  ['save', saveSchema, saveOf],
  ['scenario', scenarioFileSchema, scenarioFileOf],
])('the published %s schema', (kind, schemaOf, fileOf) => {
  const path = new URL(`../../public/warpath-${kind}.schema.json`, import.meta.url);

  it('is the one that the code gives', async () => {
    const schema = z.toJSONSchema(schemaOf(warpath), { io: 'input', reused: 'ref' });
    const titled = { title: `A Warpath ${kind}`, ...schema };
    await expect(`${JSON.stringify(titled, null, 1)}\n`).toMatchFileSnapshot(path.pathname);
  });

  it('lets another validator accept a real file, and refuse a broken one', () => {
    const isValid = new Ajv({ validateFormats: false }).compile(
      JSON.parse(readFileSync(path, 'utf8')),
    );
    const play = begin('schema');
    playOn(play);
    const json = JSON.stringify(fileOf(play));
    expect(isValid(JSON.parse(json))).toBe(true);
    expect(isValid(JSON.parse(json.replace('"kind":"fort"', '"kind":"castle"')))).toBe(false);
  });
});
