import { counted } from '../engine/phrases';
import { Refusal } from '../engine/refusal';
import { chancesOf } from '../engine/tables';
import type { OwnTable } from '../files/tables/draft';
import { rangeText } from '../files/tables/ranges';
import { readTable } from '../files/tables/read';
import { tableAsCsv, tableAsMarkdown } from '../files/tables/write';
import { readPath } from './disk';
import { readOptions } from './options';
import { print, printAsItIs } from './terminal';

function describe(read: OwnTable): string[] {
  const odds = chancesOf(read);
  const width = Math.max(...read.rows.map((row) => rangeText(row).length));
  const lines = read.rows.map((row, index) => {
    const chance = (odds[index] ?? 0) * 100;
    const percent = chance < 0.05 ? '<0.1' : chance.toFixed(1);
    return `  ${rangeText(row).padEnd(width)}  ${percent.padStart(5)}%  ${row.text}`;
  });
  return [`${read.name} (${read.die}, ${counted(read.rows.length, 'row')})`, ...lines];
}

export async function table(args: string[]): Promise<void> {
  const { values, positionals } = readOptions({
    args,
    allowPositionals: true,
    options: {
      encoding: { type: 'string' },
      json: { type: 'boolean' },
      csv: { type: 'boolean' },
      markdown: { type: 'boolean' },
    },
  });
  const [file, ...others] = positionals;
  if (file === undefined || others.length > 0) throw new Refusal('Table takes one file.');
  if ([values.json, values.csv, values.markdown].filter(Boolean).length > 1) {
    throw new Refusal('Table takes only one of --json, --csv and --markdown.');
  }
  const read = await readPath(file, values.encoding, readTable);
  // Written as they are, to keep their line endings: a table's words hold no control characters.
  if (values.csv) printAsItIs(tableAsCsv(read));
  else if (values.markdown) printAsItIs(tableAsMarkdown(read));
  else print(values.json ? [JSON.stringify(read)] : describe(read));
}
