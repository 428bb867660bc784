import { LIMITS, Refusal } from '../../engine';
import { checkSize } from '../text/decode';
import { readDelimited } from './delimited';
import { readJson } from './json';
import { readMarkdown } from './markdown';
import {
  checkTableCount,
  cited,
  MisbandedTable,
  type Part,
  type RawTable,
  type TableReading,
  withoutColours,
} from './raw-table';
import { tablesInText } from './sections';
import { settle, UNTITLED } from './settle';

/** A table of the file that could not be read. `misbanded` is as far as it got. */
export interface Unread {
  name: string;
  cause: string;
  misbanded?: TableReading;
}

export type Found = TableReading | Unread;

/** More than the fullest table takes, wrapped and escaped. Past these, no time is spent on it. */
const MOST_LINES = 50_000;
const MOST_LETTERS = 12_000_000;

const NOT_TEXT: [RegExp, string][] = [
  [/^\{\\rtf/, 'It is rich text. Save it as plain text.'],
  [
    /^<(?:!doctype|html|table|\?xml)/i,
    'It is the source of a page. Copy the table from the page as it is shown.',
  ],
  [/[^\P{Cc}\s]{2}/u, 'It is not text, so it is not a table.'],
];

/** Without what a chat window or a terminal puts round a copy. Line numbers still hold. */
function unwrapped(text: string): string {
  return withoutColours(text.replace(/^\ufeff+/, '').replace(/^```\w{0,20}$/gm, ''));
}

function partsOf(text: string): Part[] {
  const start = text.trimStart().slice(0, 1000);
  if (start === '') throw new Refusal('It is empty.');
  const cause = NOT_TEXT.find(([pattern]) => pattern.test(start))?.[1];
  if (cause) throw new Refusal(cause);
  // JSON under a comment is broken JSON, and is told so.
  if (/^(?:\/[/*].*[\r\n]\s*)?(?:\{|\[\s*[{[\]])/.test(start)) return readJson(text);
  const lines = text.slice(0, MOST_LETTERS).split(/\r\n|[\r\n\u2028\u2029]/, MOST_LINES + 1);
  if (text.length > MOST_LETTERS || lines.length > MOST_LINES) {
    throw new Refusal(`It is too long for a table, which has a limit of ${LIMITS.tableRows} rows.`);
  }
  const even = lines.join('\n');
  return readMarkdown(even) ?? readDelimited(even) ?? tablesInText(lines);
}

function orRefusal<Value>(work: () => Value): Value | Refusal {
  try {
    return work();
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

/** Tables that share a title, or have none, are told apart by their own columns' headings. */
function namedApart(raw: RawTable, all: (RawTable | Refusal)[]): RawTable {
  const { name, column } = raw;
  const isShared = all.some((other) => other !== raw && (!name || other.name === name));
  return column && isShared ? { ...raw, name: name ? `${name}: ${column}` : column } : raw;
}

/** The tables in a player's text, at least one. Its kind is told by what it holds. */
export function readTables(text: string): Found[] {
  checkSize(text.length);
  const parts = partsOf(unwrapped(text));
  checkTableCount(parts.length);
  const rawTables = parts.map(({ read }) => orRefusal(read));
  const found = rawTables.map((raw, index): Found => {
    const read = raw instanceof Refusal ? raw : orRefusal(() => settle(namedApart(raw, rawTables)));
    if (!(read instanceof Refusal)) return read;
    const misbanded = read instanceof MisbandedTable ? read.reading : undefined;
    const title = raw instanceof Refusal ? parts[index]?.name : raw.name;
    const name = misbanded?.table.name ?? title?.slice(0, 200);
    return { name: name || UNTITLED, cause: read.message, misbanded };
  });
  const others = parts.filter((part, index) => part.isDoubtful && 'cause' in (found[index] ?? {}));
  const kept = found.filter((_, index) => !others.some((part) => part === parts[index]));
  const first = kept.find((each) => 'table' in each);
  if (!first) return found;
  const names = others.map(({ name, where }) => ({ words: name || UNTITLED, where }));
  if (others.length > 0) first.notes.push(`Left out, as not a dice table: ${cited(names)}.`);
  return kept;
}

export function nameOf(found: Found): string {
  return 'table' in found ? found.table.name : found.name;
}
