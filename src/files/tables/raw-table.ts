import { LIMITS, listed, Refusal } from '../../engine';

const MOST_NAMED = 5;

/** A player's table, read and checked: its rows are in order, and cover the die exactly once. */
export interface OwnTable {
  name: string;
  /** As `d100`, `2d6`, `d66`, `d6+1`, `d8+d12` or `2d20kh`. */
  die: string;
  rows: { from: number; to: number; text: string }[];
}

/** With all that was left out, joined or supposed on the way, for the player to check. */
export interface TableReading {
  table: OwnTable;
  notes: string[];
}

/** A table that was read, but whose rows do not fit its die. It is kept for the offer to mend it. */
export class MisbandedTable extends Refusal {
  constructor(
    readonly reading: TableReading,
    cause: string,
  ) {
    super(cause);
  }
}

/** A piece of the file, and where it stands. */
export interface Words {
  words: string;
  where: string;
}

/** Scores as they were written. An open end, as in "6+", is infinite. */
export interface Range {
  from: number;
  to: number;
  /** A lone percentage, which may be a share of the die and not a score. */
  isPercent?: boolean;
  /** Words as often begin so, as in "-1 to morale" or "Over 20 men". */
  isWeak?: boolean;
}

export interface RawRow extends Range {
  text: string;
  /** "line 4", or "result 4" in JSON. */
  where: string;
}

/** What each kind of file is read into, before its die and its ranges are settled. */
export interface RawTable {
  name?: string | undefined;
  die?: string | undefined;
  /** The heading of its own column, which tells it from another table of the same name. */
  column?: string | undefined;
  /** What the rows' numbers are, where a heading says. "after" is a bare column after the words. */
  numbers?: 'roll' | 'percent' | 'weight' | 'after' | undefined;
  /** In JSON a row past the die is no slip of the pen. */
  isExact?: boolean;
  rows: RawRow[];
  /** What is in the file and not in the table. */
  left?: Words[];
  notes?: string[];
}

/** One table of a file. It is read by itself, so that a bad one shuts out no other. */
export interface Part {
  where: string;
  name?: string | undefined;
  /** Nothing says that it is rolled on. Beside a dice table, it is left out if it does not read. */
  isDoubtful?: boolean;
  read: () => RawTable;
}

export function noting(raw: RawTable, note: string): RawTable {
  return { ...raw, notes: [...(raw.notes ?? []), note] };
}

export function leaving(raw: RawTable, left: Words[]): RawTable {
  return { ...raw, left: [...left, ...(raw.left ?? [])] };
}

/** The first few, and a count of the rest. */
export function someOf(items: string[]): string {
  const more = items.length > MOST_NAMED ? [`${items.length - MOST_NAMED} more`] : [];
  return listed([...items.slice(0, MOST_NAMED), ...more]);
}

export function cited(pieces: Words[]): string {
  return someOf(pieces.map(({ words, where }) => `${quoted(words)} (${where})`));
}

export function refuseAt(where: string, cause: string): never {
  throw new Refusal(`At ${where}: ${cause}.`);
}

export function checkRowCount(count: number): void {
  if (count <= LIMITS.tableRows) return;
  throw new Refusal(`It is past the limit of ${LIMITS.tableRows} rows for a table.`);
}

/** Called before the cells are read, which is where the time goes. */
export function checkCellCount(count: number): void {
  if (count <= LIMITS.cellsInFile) return;
  throw new Refusal(
    `It is past the limit of ${LIMITS.cellsInFile} cells for a file. Keep only the table’s own rows and columns.`,
  );
}

/** What a campaign's tables can store. */
const LONGEST_TEXT = 2000;

export function checkLength({ text, where }: RawRow): void {
  if (text.length <= LONGEST_TEXT) return;
  refuseAt(where, `the row is past the limit of ${LONGEST_TEXT} characters`);
}

export function checkTableCount(count: number): void {
  if (count <= LIMITS.tablesInFile) return;
  throw new Refusal(`It is past the limit of ${LIMITS.tablesInFile} tables in a file.`);
}

export function quoted(text: string): string {
  return `“${text.length > 40 ? `${text.slice(0, 40)}…` : text}”`;
}

/** Without a terminal's colour codes. */
export function withoutColours(text: string): string {
  return text.replace(/\p{Cc}\[[\d;]{1,12}m/gu, (code) => (code.startsWith('\u001b') ? '' : code));
}

/** On one line, without the unseen characters, ligatures and wide digits that come with a copy. */
export function tidy(text: string): string {
  return withoutColours(text)
    .replace(/[\u00ad\u200b\u200e\u200f\u2060\ufeff]/g, '')
    .replace(/[\ufb00-\ufb06０-９]/g, (letter) => letter.normalize('NFKC'))
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
    .normalize();
}
