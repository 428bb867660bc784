import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding-browser.js';
import { LIMITS, messageOf, Refusal } from '../../engine';
import { kindOfPicture } from '../pictures/bytes';

/** Called before a file is read, so that a huge one never fills memory. */
export function checkSize(bytes: number): void {
  if (bytes <= LIMITS.fileBytes) return;
  const [size, limit] = [bytes, LIMITS.fileBytes].map((count) => Math.ceil(count / 1e6));
  throw new Refusal(`It is ${size} MB, past the limit of ${limit} MB for a file.`);
}

/** Bytes that are not text in the encoding that was tried. Only the player can say what they are. */
export class UnknownEncoding extends Refusal {}

/** How the commonest files that are not text begin. No encoding would help these. */
const NOT_TEXT: [string, string][] = [
  ['%PDF-', 'It is a PDF. To read a table in it, copy the table out, and give that text.'],
  ...['PK\x03\x04', '\xd0\xcf\x11\xe0'].map((start): [string, string] => [
    start,
    'It is a workbook, a document or an archive. To read a table in it, save the table as CSV.',
  ]),
];

/**
 * In the encoding that a byte-order mark gives, or else the one named. Nothing is guessed. The
 * library is the browser's own decoder there, and stands in for Node's, which gets Windows-1252 wrong.
 */
export function decodeText(bytes: Uint8Array, named = 'utf-8'): string {
  checkSize(bytes.length);
  const start = String.fromCharCode(...bytes.subarray(0, 5));
  const kind = NOT_TEXT.find(([signature]) => start.startsWith(signature));
  if (kind) throw new Refusal(kind[1]);
  const picture = kindOfPicture(bytes);
  if (picture) {
    throw new Refusal(
      `It is ${picture}, not text. To play on your own map, drop a PNG, JPEG or WebP on Warpath’s scenario editor.`,
    );
  }
  const marked = getBOMEncoding(bytes);
  const decoder = new TextDecoder(marked ?? named, { fatal: true });
  try {
    const text = decoder.decode(bytes);
    if (!text.includes('\0')) return text;
  } catch {
    // Told below.
  }
  const tried = decoder.encoding.replace('utf', 'UTF');
  if (marked) throw new Refusal(`It is marked as ${tried}, but is damaged or cut short.`);
  throw new UnknownEncoding(`It is not ${tried} text, and does not say what its encoding is.`);
}

/** A file's bytes, or its text if that has been decoded or pasted. */
export type Source = Uint8Array | string;

export function textIn(source: Source): string {
  return typeof source === 'string' ? source : decodeText(source);
}

/** Walks the brackets, refusing deep nesting before the parser meets it. True if they all close. */
function bracketsClose(text: string): boolean {
  let depth = 0;
  let isInString = false;
  for (let index = 0; index < text.length; index++) {
    const letter = text[index];
    if (isInString) {
      if (letter === '\\') index++;
      else if (letter === '"') isInString = false;
    } else if (letter === '"') {
      isInString = true;
    } else if (letter === '}' || letter === ']') {
      depth--;
    } else if ((letter === '{' || letter === '[') && ++depth > LIMITS.nesting) {
      throw new Refusal(
        `It is nested past the limit of ${LIMITS.nesting} deep, at ${lineOf(text, index)}.`,
      );
    }
  }
  return depth <= 0 && !isInString;
}

function lineOf(text: string, index: number): string {
  let line = 1;
  let start = 0;
  for (let end = text.indexOf('\n'); end >= 0 && end < index; end = text.indexOf('\n', start)) {
    line++;
    start = end + 1;
  }
  return `line ${line}, column ${index - start + 1}`;
}

function whyNotJson(text: string, isWhole: boolean, error: unknown): string {
  const position = /position (\d+)/.exec(messageOf(error))?.[1];
  const index = position === undefined ? undefined : Number(position);
  if (!isWhole && (index === undefined || index >= text.trimEnd().length)) {
    return `It is cut short: it stops at ${lineOf(text, text.length)}, before its end.`;
  }
  const where = index === undefined ? '' : ` at ${lineOf(text, index)}`;
  const cause = messageOf(error)
    .replace(/( in JSON)? at position.*/s, '')
    .replace(/\s+/g, ' ');
  return `Its JSON is broken${where}: ${cause}.`;
}

export function decodeJson(source: Source): unknown {
  const text = textIn(source);
  if (text.trim() === '') throw new Refusal('It is empty.');
  if (!/^\s*[{[]/.test(text)) throw new Refusal('It is not JSON, so it is not a Warpath file.');
  return parseJson(text);
}

export function parseJson(text: string): unknown {
  const isWhole = bracketsClose(text);
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new Refusal(whyNotJson(text, isWhole, error));
  }
}
