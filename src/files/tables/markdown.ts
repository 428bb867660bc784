import { sumOf } from '../../engine';
import { type Cells, firstRange, looksLikeRow, MOST_COLUMNS } from './cells';
import { dieIn } from './die-names';
import { captionOf } from './headings';
import { tablesInGrid } from './layouts';
import { withEscapesHidden, wordsInMarkdown } from './markup';
import { openingOf } from './ranges';
import {
  checkCellCount,
  checkTableCount,
  leaving,
  type Part,
  type RawTable,
  type Words,
} from './raw-table';
import { tablesInText } from './sections';

const HEADING = /^#{1,6} /;

/** Lines `start` to `end`, which is not among them. */
interface PipeTable {
  start: number;
  end: number;
  records: Cells[];
}

/** The line under a table's headings. */
function isRule(line: string): boolean {
  return /^[-:| \t]+$/.test(line) && line.includes('|') && line.includes('-');
}

function cellsOf(line: string, index: number): Cells {
  const cells = withEscapesHidden(line)
    .replace(/\[\[[^[\]]{1,200}\]\]/g, (link) => link.replaceAll('|', '&#124;'))
    .replace(/^\||\|$/g, '')
    .split('|', MOST_COLUMNS + 1);
  return { cells: cells.map(wordsInMarkdown), where: `line ${index + 1}` };
}

/** The pipe tables that hold rolls. */
function pipeTablesIn(lines: string[]): PipeTable[] {
  checkCellCount(sumOf(lines, (line) => line.slice(1).split('|').length - 1));
  const tables: PipeTable[] = [];
  let table: PipeTable | undefined;
  for (const [index, line] of lines.entries()) {
    if (line.includes('|')) {
      if (!table || isRule(lines[index + 1] ?? '')) {
        tables.push((table = { start: index, end: index, records: [] }));
      }
      if (!isRule(line)) table.records.push(cellsOf(line, index));
      table.end = index + 1;
    } else if (line !== '') {
      table = undefined;
    }
  }
  return tables.filter(({ records }) => records.some(looksLikeRow));
}

/** A book that is turned into Markdown has a new pipe table on each page. */
function carriesOn({ records }: PipeTable, before: Cells[]): boolean {
  const [top] = records;
  const isHeadedAlike = top?.cells.join() === before[0]?.cells.join();
  const [last, next] = [before.findLast(looksLikeRow), records.find(looksLikeRow)].map(firstRange);
  const isHigher = last !== undefined && next !== undefined && next.from > last.to && next.from > 2;
  return (
    isHigher &&
    top !== undefined &&
    (isHeadedAlike || looksLikeRow(top) || !top.cells.some(Boolean))
  );
}

/** Without its marks, but for those that make it a heading or an item of a list. */
function plainLine(line: string): string {
  const [marks = ''] = /^\s*(?:#{1,6} |[-*+] )?/.exec(line) ?? [];
  return marks + wordsInMarkdown(line.slice(marks.length));
}

function wordsIn(lines: string[], start: number, end?: number): Words[] {
  return lines.slice(start, end).flatMap((line, index) => {
    const words = wordsInMarkdown(line.trim().replace(/^(?:#{1,6}|[-*+]) /, ''));
    return words ? [{ words, where: `line ${start + index + 1}` }] : [];
  });
}

function amended(part: Part, change: (raw: RawTable) => RawTable): Part {
  return { ...part, read: () => change(part.read()) };
}

/** Among pipe tables, a list is one more only under a heading that names its die. It is taken out of `lines`. */
function takeLists(lines: string[], tables: PipeTable[]): [number, Part[]][] {
  const starts = lines.flatMap((line, index) => (HEADING.test(line) ? [index] : []));
  return starts.flatMap((start, index): [number, Part[]][] => {
    const end = starts[index + 1] ?? lines.length;
    if (tables.some((table) => table.start >= start && table.start < end)) return [];
    const own = wordsIn(lines, start, end).map(({ words }) => words);
    const first = own.findIndex((words, at) => at > 0 && openingOf(words));
    if (first < 0 || own.filter(openingOf).length < 2 || !own.slice(0, first).some(dieIn))
      return [];
    const parts = tablesInText(lines.slice(start, end).map(plainLine), start);
    lines.fill('', start, end);
    return [[start, parts]];
  });
}

function tablesAmong(lines: string[], tables: PipeTable[]): Part[] {
  const placed = takeLists(lines, tables);
  const joined: (PipeTable & { from: number; between: Words[] })[] = [];
  for (const table of tables) {
    const last = joined.at(-1);
    if (last && carriesOn(table, last.records)) {
      last.between.push(...wordsIn(lines, last.end, table.start));
      last.records.push(...table.records);
      last.end = table.end;
    } else {
      checkTableCount(joined.push({ ...table, from: last?.end ?? 0, between: [] }));
    }
  }
  // Under one heading, each of several tables may have its name in bold.
  const isTitle = (line: string): boolean =>
    HEADING.test(line) || (joined.length > 1 && /^\*\*[^*]+\*\*$/.test(line));
  for (const [index, { from, start, end, records, between }] of joined.entries()) {
    const heading = from + Math.max(0, lines.slice(from, start).findLastIndex(isTitle));
    const caption = captionOf(wordsIn(lines, heading, start));
    const after = index === joined.length - 1 ? wordsIn(lines, end) : [];
    const left = [...wordsIn(lines, from, heading), ...caption.left, ...between, ...after];
    const parts = tablesInGrid(records).map((part, at) => ({
      ...amended(part, (raw) => {
        const isOwn = at > 0 && raw.name !== undefined;
        const name = isOwn ? raw.name : (caption.name ?? raw.name);
        const lost = raw.name && raw.name !== name ? [{ words: raw.name, where: part.where }] : [];
        // The die over the column counts, but the words above may say that it is modified.
        const die = caption.die === `${raw.die}+` ? caption.die : (raw.die ?? caption.die);
        return leaving({ ...raw, name, die }, [...(at === 0 ? left : []), ...lost]);
      }),
      name: caption.name ?? part.name,
      isDoubtful: part.isDoubtful === true && caption.die === undefined,
    }));
    placed.push([start, parts]);
  }
  return placed.toSorted(([one], [other]) => one - other).flatMap(([, parts]) => parts);
}

/** Reads pipe tables, and lists with Markdown's marks on them. Undefined if it has neither. */
export function readMarkdown(text: string): Part[] | undefined {
  const all = text.split('\n').map((line) => line.trimEnd().replace(/^\s*(?:> ?)*(?=\|)/, ''));
  const opening = all.findIndex(Boolean);
  const matterEnd = all[opening] === '---' ? all.indexOf('---', opening + 1) : -1;
  const matter = all.slice(0, matterEnd + 1);
  const lines = all.map((line, index) =>
    index <= matterEnd || /^(?:\^\S+$|[-=]{3,}$)/.test(line) ? '' : line,
  );
  const isMarked = matterEnd > 0 || lines.some((line) => /^\s*(?:[-*+] |\d+\. )?\*\*\S/.test(line));
  const hasTable = lines.some(isRule);
  if (!hasTable && !isMarked) return undefined;

  const titled = matter.map((line) => /^(?:name|title) ?: ?(.*)/i.exec(line)?.[1]).find(Boolean);
  const name = titled?.trim().replace(/^(["'])(.*)\1$/, '$2');
  const die = matter.map(dieIn).findLast(Boolean);
  const tables = hasTable ? pipeTablesIn(lines) : [];
  const parts = tables.length > 0 ? tablesAmong(lines, tables) : tablesInText(lines.map(plainLine));
  return parts.map((part) =>
    amended(part, (raw) => ({
      ...raw,
      name: parts.length > 1 ? (raw.name ?? name) : (name ?? raw.name),
      die: raw.die ?? die,
    })),
  );
}
