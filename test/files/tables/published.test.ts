import { readdirSync } from 'node:fs';
import { expect, it } from 'vitest';
import { faultInBands } from '../../../src/engine';
import { decodeText, readTables } from '../../../src/files';
import { sample, samplePath } from './samples';

const readings = JSON.parse(String(sample('published/readings.json')));

it.each(readdirSync(samplePath('published')).filter((file) => file !== 'readings.json'))(
  '%s reads as it was published',
  (file) => {
    const { encoding, ambiguous, keeps, tables = [readings[file]] } = readings[file];
    const found = readTables(decodeText(sample(`published/${file}`), encoding));
    expect(found.map(({ cause }) => cause)).toEqual(tables.map(() => undefined));
    for (const [index, { table, notes }] of found.entries()) {
      const { name = table.name, die = table.die, rows } = tables[index];
      expect([table.name, table.die, faultInBands(table)]).toEqual([name, die, undefined]);
      expect(table.rows.map(({ from, to, text }) => (keeps ? text : [from, to, text]))).toEqual(
        keeps ?? rows,
      );
      if (ambiguous) expect(notes).not.toEqual([]);
    }
  },
);
