import { LIMITS } from '../engine/limits';
import { messageOf, Refusal } from '../engine/refusal';

/** Called before a file is read, so that a huge one never fills memory. */
export function checkSize(bytes: number): void {
  if (bytes <= LIMITS.fileBytes) return;
  const [size, limit] = [bytes, LIMITS.fileBytes].map((count) => Math.ceil(count / 1e6));
  throw new Refusal(`It is ${size} MB, past the limit of ${limit} MB for a file.`);
}

/** Windows-1252 from 0x80, where it parts from Latin-1. Some Node versions decode it wrongly. */
const WINDOWS_1252 = '€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008dŽ\u008f\u0090‘’“”•–—˜™š›œ\u009džŸ';

/** Text as editors save it: UTF-8 or UTF-16, with a byte-order mark or without, or Windows "ANSI". */
export function decodeText(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) {
    return new TextDecoder('utf-16le').decode(bytes);
  }
  if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0)) {
    return new TextDecoder('utf-16be').decode(bytes);
  }
  try {
    // Streaming forgives a last character cut in half, which is then reported as a cut file.
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes, { stream: true });
  } catch {
    return new TextDecoder('windows-1252')
      .decode(bytes)
      .replace(/[\u0080-\u009f]/g, (letter) => WINDOWS_1252.charAt(letter.charCodeAt(0) - 0x80));
  }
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
  const cause = messageOf(error).replace(/( in JSON)? at position.*/s, '');
  return `Its JSON is broken${where}: ${cause}.`;
}

export function decodeJson(bytes: Uint8Array): unknown {
  checkSize(bytes.length);
  const text = decodeText(bytes);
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
