import { LIMITS } from '../../engine/limits';
import { Refusal } from '../../engine/refusal';
import { checkSize, decodeText, parseJson } from '../decode';
import { readDelimited } from './delimited';
import { type Draft, type OwnTable, withoutColours } from './draft';
import { readJson } from './json';
import { readMarkdown } from './markdown';
import { readProse } from './prose';
import { settle } from './settle';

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

function draftOf(text: string): Draft {
  const start = text.trimStart().slice(0, 1000);
  if (start === '') throw new Refusal('It is empty.');
  const cause = NOT_TEXT.find(([pattern]) => pattern.test(start))?.[1];
  if (cause) throw new Refusal(cause);
  // JSON under a comment is broken JSON, and is told so.
  if (/^(?:\/[/*].*[\r\n]\s*)?(?:\{|\[\s*[{[\]])/.test(start)) return readJson(parseJson(text));
  const lines = text.slice(0, MOST_LETTERS).split(/\r\n|[\r\n\u2028\u2029]/, MOST_LINES + 1);
  if (text.length > MOST_LETTERS || lines.length > MOST_LINES) {
    throw new Refusal(`It is too long for a table, which has a limit of ${LIMITS.tableRows} rows.`);
  }
  const even = lines.join('\n');
  return readMarkdown(even) ?? readDelimited(even) ?? readProse(lines);
}

/** A player's table, from a file's bytes or pasted text. Its kind is told by what it holds. */
export function readTable(source: Uint8Array | string): OwnTable {
  checkSize(source.length);
  const text = typeof source === 'string' ? source : decodeText(source);
  return settle(draftOf(unwrapped(text)));
}
