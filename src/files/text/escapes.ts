// A player's words, made safe for the spreadsheets and Markdown renderers that will open them.

/** Without it, Excel does not read the file as UTF-8. */
const BYTE_ORDER_MARK = '\uFEFF';

/**
 * Where a formula could begin. That is not only at a cell's start: a spreadsheet that expects
 * semicolons or tabs ignores our quotes, and starts a cell after each of those and each line break.
 * Apostrophes already there get one more, so that taking ours off again is never a guess.
 */
const FORMULA = /(?<=^|[;\t\r\n])(?=[\s"']*[=+\-@＝＋－＠])/g;

function cell(value: unknown): string {
  if (typeof value === 'number') return String(value);
  if (typeof value !== 'string' || value === '') return '';
  return `"${value.replace(FORMULA, "'").replaceAll('"', '""')}"`;
}

export function csvText(rows: readonly (readonly unknown[])[]): string {
  return BYTE_ORDER_MARK + rows.map((row) => `${row.map(cell).join()}\r\n`).join('');
}

/** A one-line cell as it was before `csvText` disarmed its formulas. */
export function unguarded(text: string): string {
  return text.replace(/(?<=^|;)'(?=[\s"']*[=+\-@＝＋－＠])/g, '');
}

/** Every dialect lets a backslash disarm these. */
const MARKS = /[\\`*_{}[\]#]|^[-+]|(?<=^\d+)[.)]|(?<=www)\./gi;
/** Not every dialect lets it disarm these, so they are written as character references. */
const OTHERS = /[&<>|~$^@]|^[=:]|:(?=\S)/g;
const EITHER = new RegExp(`(${MARKS.source})|${OTHERS.source}`, 'gi');

/** Text on one line, that no renderer takes for markup, HTML, a link or a blog's template. */
export function plain(text: string): string {
  return text
    .replace(/\s+/g, ' ')
    .trim()
    .replace(EITHER, (sign, mark?: string) => (mark ? `\\${sign}` : `&#${sign.charCodeAt(0)};`));
}
