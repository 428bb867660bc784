import { type Draft, refuseAt } from './draft';
import { type Cells, looksLikeRow, MOST_COLUMNS, readGrid } from './grid';
import { captionOf } from './headings';
import { withEscapesHidden, wordsInMarkdown } from './markup';
import { readProse } from './prose';

const HEADING = /^#{1,6} /;
const BULLET = /^[-*+] /;

/** The line under a table's headings. */
function isRule(line: string): boolean {
  return /^[-:| \t]+$/.test(line) && line.includes('|') && line.includes('-');
}

function cellsOf(line: string, index: number): Cells {
  const cells = withEscapesHidden(line)
    .replace(/^\||\|$/g, '')
    .split('|', MOST_COLUMNS + 1);
  return { cells: cells.map(wordsInMarkdown), where: `line ${index + 1}` };
}

/** The tables that hold rolls, each with the index of its first line. */
function tablesIn(lines: string[]): { start: number; records: Cells[] }[] {
  const tables: { start: number; records: Cells[] }[] = [];
  let end = -1;
  for (const [index, line] of lines.entries()) {
    if (line.includes('|')) {
      if (end < 0 || isRule(lines[index + 1] ?? '')) tables.push({ start: index, records: [] });
      if (!isRule(line)) tables.at(-1)?.records.push(cellsOf(line, index));
      end = index;
    } else if (line !== '') {
      end = -1;
    }
  }
  return tables.filter(({ records }) => records.some(looksLikeRow));
}

/** Reads a pipe table, or a list with Markdown's marks on it. Undefined if it is neither. */
export function readMarkdown(text: string): Draft | undefined {
  const all = text.split('\n').map((line) => line.trim().replace(/^> (?=\|)/, ''));
  const opening = all.findIndex(Boolean);
  const matterEnd = all[opening] === '---' ? all.indexOf('---', opening + 1) : -1;
  const matter = all.slice(0, matterEnd + 1);
  const lines = all.map((line, index) =>
    index <= matterEnd || /^(?:\^\S+$|[-=]{3,}$)/.test(line) ? '' : line,
  );
  const isMarked = matterEnd > 0 || lines.some((line) => /^(?:[-*+] )?\*\*\d/.test(line));
  const hasTable = lines.some(isRule);
  if (!hasTable && !isMarked) return undefined;

  const titled = matter.map((line) => /^(?:name|title) ?: ?(.*)/i.exec(line)?.[1]).find(Boolean);
  const name = titled?.trim().replace(/^(["'])(.*)\1$/, '$2');
  const [table, second] = hasTable ? tablesIn(lines) : [];
  if (second)
    refuseAt(`line ${second.start + 1}`, 'a second table begins. Give one table at a time');
  const wordsOf = (line: string): string =>
    wordsInMarkdown(line.replace(HEADING, '').replace(BULLET, ''));
  const draft = table ? readGrid(table.records) : readProse(lines.map(wordsOf));
  const above = lines.slice(0, table?.start ?? 0);
  const nearest = above.slice(
    Math.max(
      0,
      above.findLastIndex((line) => HEADING.test(line)),
    ),
  );
  const caption = captionOf(nearest.map(wordsOf));
  return {
    ...draft,
    name: name ?? caption.name ?? draft.name,
    die: draft.die ?? caption.die ?? captionOf(matter).die,
  };
}
