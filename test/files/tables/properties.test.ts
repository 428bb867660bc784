import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Refusal } from '../../../src/engine/refusal';
import { tidy } from '../../../src/files/tables/draft';
import { scoresOf } from '../../../src/engine/dice';
import { chancesOf } from '../../../src/engine/tables';
import { readTable } from '../../../src/files/tables/read';
import { tableAsCsv, tableAsMarkdown } from '../../../src/files/tables/write';
import { readings, sample } from './samples';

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
      expect(chancesOf(readTable(source)).reduce((sum, chance) => sum + chance)).toBeCloseTo(1, 9);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      expect(error.message).not.toMatch(/undefined|NaN|Infinity/);
    }
  });
  fc.assert(holds, { seed: SEED, numRuns: 3000 });
});

const words = fc
  .oneof(pieces, fc.string({ unit: 'grapheme' }))
  .map(tidy)
  .filter(Boolean);
const tables = fc
  .tuple(
    words,
    fc.constantFrom('d6', 'd100', '2d6', 'd66', '1d66', 'd100-1', '3d6+2'),
    fc.array(words, { minLength: 1, maxLength: 6 }),
  )
  .map(([name, die, texts]) => {
    const scores = [...scoresOf(die).keys()];
    const edge = (row) => Math.floor((row * scores.length) / texts.length);
    const rows = texts.map((text, row) => ({
      from: scores[edge(row)],
      to: scores[edge(row + 1) - 1],
      text,
    }));
    return { name, die, rows };
  });

it.each([
  ['CSV', tableAsCsv],
  ['Markdown', tableAsMarkdown],
  ['JSON', JSON.stringify],
])('reads back what it writes as %s', (_, write) => {
  const holds = fc.property(tables, (table) => {
    expect(readTable(Buffer.from(write(table)))).toEqual(table);
  });
  fc.assert(holds, { seed: SEED, numRuns: 400 });
});

it('writes no formula and no markup', () => {
  const table = readTable('1-6 =SUM(A1) <b>|');
  expect(tableAsCsv(table)).toContain(`1,6,"'=SUM(A1) <b>|"`);
  expect(tableAsMarkdown(table)).toContain('| 1-6 | &#61;SUM(A1) &#60;b&#62;&#124; |');
});
