import { csvText, plain } from '../escapes';
import type { OwnTable } from './draft';
import { rangeText } from './ranges';

/** Two columns of numbers, because a spreadsheet would turn "1-10" into a date. */
export function tableAsCsv({ name, die, rows }: OwnTable): string {
  return csvText([
    [name, '', ''],
    [`From (${die})`, 'To', 'Result'],
    ...rows.map(({ from, to, text }) => [from, to, text]),
  ]);
}

export function tableAsMarkdown({ name, die, rows }: OwnTable): string {
  const lines = rows.map((row) => `| ${rangeText(row)} | ${plain(row.text)} |\n`);
  return `# ${plain(name)}\n\n| ${die} | Result |\n| --- | --- |\n${lines.join('')}`;
}
