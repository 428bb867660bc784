import { reachesPast } from '../../engine';
import { csvText, plain } from '../text/escapes';
import { MODIFIED } from './die-names';
import { rangeText } from './ranges';
import type { OwnTable } from './raw-table';

function headingOf(table: OwnTable): string {
  return reachesPast(table) ? table.die + MODIFIED : table.die;
}

/** Two columns of numbers, because a spreadsheet would turn "1-10" into a date. */
export function tablesAsCsv(tables: OwnTable[]): string {
  const records = tables.flatMap((table) => [
    ['', '', ''],
    [table.name, '', ''],
    [`From (${headingOf(table)})`, 'To', 'Result'],
    ...table.rows.map(({ from, to, text }) => [from, to, text]),
  ]);
  return csvText(records.slice(1));
}

function asMarkdown(table: OwnTable): string {
  const lines = table.rows.map((row) => `| ${rangeText(row)} | ${plain(row.text)} |\n`);
  return `# ${plain(table.name)}\n\n| ${headingOf(table)} | Result |\n| --- | --- |\n${lines.join('')}`;
}

export function tablesAsMarkdown(tables: OwnTable[]): string {
  return tables.map(asMarkdown).join('\n');
}
