// To write the published schemas afresh: npm run schema
import Ajv from 'ajv/dist/2020';
import { beforeAll, describe, expect, it } from 'vitest';
import * as z from 'zod/mini';
import { saveOf, saveSchema, scenarioFileOf, scenarioFileSchema } from '../../src/files';
import { GAMES, loadGame } from '../../src/registry/games';
import { underWay } from './campaigns';

const KINDS = [
  { kind: 'save', schemaOf: saveSchema, fileOf: saveOf },
  { kind: 'scenario', schemaOf: scenarioFileSchema, fileOf: scenarioFileOf },
];

describe.each(GAMES.flatMap(({ id }) => KINDS.map((kind) => ({ id, ...kind }))))(
  'the published $id $kind schema',
  ({ id, kind, schemaOf, fileOf }) => {
    const path = new URL(`../../public/${id}-${kind}.schema.json`, import.meta.url);

    let game, published;
    beforeAll(async () => {
      game = await loadGame(id);
      const schema = z.toJSONSchema(schemaOf(game), { io: 'input', reused: 'ref' });
      const titled = { title: `A ${game.name} ${kind}`, ...schema };
      published = `${JSON.stringify(titled, null, 1)}\n`;
    });

    it('is the one that the code gives', async () => {
      await expect(published).toMatchFileSnapshot(path.pathname);
    });

    it('lets another validator accept a real file, and refuse a broken one', () => {
      const isValid = new Ajv({
        validateFormats: false,
        inlineRefs: false,
        code: { optimize: false },
      }).compile(JSON.parse(published));
      const json = JSON.stringify(fileOf(underWay(game, 12)));
      expect(isValid(JSON.parse(json))).toBe(true);
      expect(isValid(JSON.parse(json.replace(/"source":"\w+"/, '"source":"heard"')))).toBe(false);
    });
  },
);
