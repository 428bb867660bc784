import { chancesOf, counted, Refusal } from '../engine';
import {
  nameOf,
  type OwnTable,
  quoted,
  rangeText,
  readTables,
  someOf,
  tablesAsCsv,
  tablesAsMarkdown,
  UNTITLED,
} from '../files';
import { readPath } from './disk';
import { readOptions } from './options';
import { complain, print, printAsItIs, warn } from './terminal';

function describe(read: OwnTable): string[] {
  const odds = chancesOf(read);
  const width = Math.max(...read.rows.map((row) => rangeText(row).length));
  const lines = read.rows.map((row, index) => {
    const chance = (odds[index] ?? 0) * 100;
    const percent = chance > 0 && chance < 0.05 ? '<0.1' : chance.toFixed(1);
    return `  ${rangeText(row).padEnd(width)}  ${percent.padStart(5)}%  ${row.text}`;
  });
  return [`${read.name} (${read.die}, ${counted(read.rows.length, 'row')})`, ...lines];
}

export async function table(args: string[]): Promise<void> {
  const flag = { type: 'boolean' } as const;
  const { values, positionals } = readOptions({
    args,
    allowPositionals: true,
    options: { all: flag, encoding: { type: 'string' }, json: flag, csv: flag, markdown: flag },
  });
  const [file, ...others] = positionals;
  if (file === undefined || others.length > 0) throw new Refusal('Table takes one file.');
  if ([values.json, values.csv, values.markdown].filter(Boolean).length > 1) {
    throw new Refusal('Table takes only one of --json, --csv and --markdown.');
  }
  const found = await readPath(file, values.encoding, readTables);
  if (found.length > 1 && !values.all) {
    const names = found.map(nameOf);
    const list = names.some((name) => name !== UNTITLED)
      ? `: ${someOf(names.map((name) => quoted(name)))}`
      : '';
    throw new Refusal(
      `${file}: It holds ${counted(found.length, 'table')}${list}. Add --all to read each.`,
    );
  }
  const tables = found.flatMap((each) => ('table' in each ? [each.table] : []));
  if (tables.length > 0) {
    // Written as they are, to keep their line endings: a table's words hold no control characters.
    if (values.csv) printAsItIs(tablesAsCsv(tables));
    else if (values.markdown) printAsItIs(tablesAsMarkdown(tables));
    else if (values.json) print([JSON.stringify(values.all ? tables : tables[0])]);
    else print(tables.flatMap((each) => ['', ...describe(each)]).slice(1));
  }
  for (const [index, each] of found.entries()) {
    const about = found.length > 1 ? `${file}: table ${index + 1}, ${quoted(nameOf(each))}` : file;
    if ('cause' in each) complain(`${about}: ${each.cause}`);
    else for (const note of each.notes) warn(`${about}: ${note}`);
  }
}
