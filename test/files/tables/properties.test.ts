import fc from 'fast-check';
import { expect, it } from 'vitest';
import { chancesOf, faultInBands, Refusal, scoresOf } from '../../../src/engine';
import {
  decodeText,
  nameIn,
  readTables,
  tablesAsCsv,
  tablesAsMarkdown,
  tidy,
} from '../../../src/files';
import { IS_LONG } from '../../games/whole-games';
import { readings, readTable, sample } from './samples';

const SEED = 1763;
const PIECES = `1 2 6 00 100 1-3 4-6 50% d6 2d6 d66 Roll From Total Rain 10-Jan sep= --- ** <b> &amp; &#0; é , ; | " ' = + - # \\ [ ] { } _ . :`;
const pieces = fc
  .array(fc.constantFrom(...PIECES.split(' '), ' ', ' ', '\n', '\n', '\t'), { maxLength: 20 })
  .map((each) => each.join(''));

const damaged = fc
  .tuple(fc.constantFrom(...Object.keys(readings.names)), fc.nat(200), fc.nat(8), pieces)
  .map(([file, at, cut, added]) => {
    const text = String(sample(file));
    return text.slice(0, at) + added.slice(0, 6) + text.slice(at + cut);
  });

it('gives any text a table whose odds make a whole, or a refusal', () => {
  const sources = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.uint8Array(),
    fc.json(),
    pieces,
    damaged,
  );
  const holds = fc.property(sources, (source) => {
    try {
      const table = readTable(source);
      expect(faultInBands(table)).toBeUndefined();
      expect(chancesOf(table).reduce((sum, chance) => sum + chance)).toBeCloseTo(1, 9);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      expect(error.message).not.toMatch(/undefined|NaN|Infinity/);
    }
  });
  fc.assert(holds, { seed: SEED, numRuns: IS_LONG ? 3000 : 400 });
});

const words = fc
  .oneof(pieces, fc.string({ unit: 'grapheme' }))
  .map(tidy)
  .filter(Boolean);
const tables = fc
  .tuple(
    words,
    fc.constantFrom(
      'd6',
      'd100',
      '2d6',
      'd66',
      '1d66',
      'd100-1',
      '3d6+2',
      'd666',
      '2d20kl',
      'd8+d12',
    ),
    fc.array(words, { minLength: 1, maxLength: 6 }),
    fc.constantFrom([], [], [-3, -2, -1]),
  )
  .map(([name, die, texts, below]) => {
    const scores = [...below, ...scoresOf(die).keys()];
    const edge = (row) => Math.floor((row * scores.length) / texts.length);
    const rows = texts.map((text, row) => ({
      from: scores[edge(row)],
      to: scores[edge(row + 1) - 1],
      text,
    }));
    return { name, die, rows };
  })
  .filter(({ name, die }) => nameIn(name, die) === name);

it.each([
  ['CSV', tablesAsCsv],
  ['Markdown', tablesAsMarkdown],
  ['JSON', JSON.stringify],
])('reads back what it writes as %s', (_, write) => {
  const holds = fc.property(fc.array(tables, { minLength: 1, maxLength: 3 }), (written) => {
    const found = readTables(decodeText(Buffer.from(write(written))));
    expect(found.map(({ table, cause }) => table ?? cause)).toEqual(written);
  });
  fc.assert(holds, { seed: SEED, numRuns: IS_LONG ? 400 : 150 });
});

function foundIn(text) {
  try {
    return readTables(text);
  } catch (error) {
    if (error instanceof Refusal) return [];
    throw error;
  }
}

const SHAPES = `W|W W.|# W|W (d6)|1-3 W|4-6 W|1 W|2 W|-1 or less W|7+ W|42|Page 4 W||||- W|50% W|W 1-3|W 4-6|Roll,W|Roll,Result,Notes|1-3,W|4-6,W,W|W,W|W,60|W,40|1,W,3,W|2,W,4,W|4-6,W,,W`;
const PIPES = ['|d6|Result|\n|-|-|', '|1-3|W|', '|4-6|W|', '|1-6|W|W|', '|W|W|\n|-|-|'];

it('drops no line in silence', () => {
  const lines = fc.array(fc.constantFrom(...SHAPES.split('|'), ...PIPES), { maxLength: 6 });
  const cores = ['1-3 W\n4-6 W', '1-3,W\n4-6,W', '|d6|Result|\n|-|-|\n|1-6|W|', 'W\nW\nW'];
  let read = 0;
  const holds = fc.property(lines, fc.constantFrom(...cores), fc.nat(6), (some, core, at) => {
    let count = 10;
    const text = some
      .toSpliced(at, 0, core)
      .join('\n')
      .replace(/W/g, () => `Z${(count++).toString(36)}z`);
    const found = foundIn(text);
    const told = JSON.stringify(found);
    // These stand for several lines, which they do not all quote.
    if (found.length === 0 || /"cause"|more\.|column \d|not a dice table/.test(told)) return;
    read++;
    const words = text.replace(/^(?:Roll,W*|\|.*\n\|-).*/gm, '').match(/Z\wz/g) ?? [];
    expect(
      words.filter((word) => !told.includes(word)),
      text,
    ).toEqual([]);
  });
  fc.assert(holds, { seed: SEED, numRuns: IS_LONG ? 3000 : 1000 });
  expect(read).toBeGreaterThan(500);
});

it('writes no formula and no markup', () => {
  const table = readTable('1-6 =SUM(A1) <b>|');
  expect(tablesAsCsv([table])).toContain(`1,6,"'=SUM(A1) <b>|"`);
  expect(tablesAsMarkdown([table])).toContain('| 1-6 | &#61;SUM(A1) &#60;b&#62;&#124; |');
});
