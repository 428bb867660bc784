import { bandText } from '../../engine';
import type { Range } from './raw-table';

// Every pattern here is for tidied text, in which a space is never followed by another.

const NUMBER = String.raw`(\d{1,6})(?:[.,]0{1,2})?(?!\d)`;
const SIGNED = String.raw`([-−–+]?\d{1,6})(?:[.,]0{1,2})?(?!\d)`;
const DASH = String.raw`(?:[-‐‑‒–—―−－~〜～]{1,2}|\.{2,3}|…|to|thru|through|bis|à)`;
const MORE = '(?:or|and|&) (?:more|higher|above|over|up|greater|better)';
const LESS = '(?:or|and|&) (?:less|lower|below|under|fewer|worse)';
/** A range ends at a space or a mark, so that "2d6 wolves" and "3rd Foot" begin with none. */
const END = String.raw`$|[ :)\]|=–—：）．、]|[.,;-](?!\d)`;
/** Japanese and Chinese put no space after a range. */
const END_OF_SPAN = String.raw`${END}|[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}]`;

function spelling(pattern: string, end = END): RegExp {
  return new RegExp(`^[([（]?${pattern}(?=${end})`, 'iu');
}

/** "2 -1 to morale" is a score and a penalty, not a range. */
const PENALTY = /^(\d{1,4})(?= [-−–](\d{1,4})(?: |$))/;

const SPELLINGS: [RegExp, (first: number, second: number) => Range][] = [
  [spelling(`${NUMBER}%? ?${DASH} ?${NUMBER}(?: ?%)?`, END_OF_SPAN), (from, to) => ({ from, to })],
  [
    spelling(`(?=[-−–+]|0 to )${SIGNED} ?(?:to|[-–—~〜～]) ?${SIGNED}`),
    (from, to) => ({ from, to }),
  ],
  [spelling(`${SIGNED}(?:[+＋]| ${MORE}|以上)`), (from) => ({ from, to: Infinity })],
  [spelling(`(?:[≥≧]|>=) ?${SIGNED}`), (from) => ({ from, to: Infinity })],
  [spelling(`> ?${SIGNED}`), (below) => ({ from: below + 1, to: Infinity })],
  [spelling(`${SIGNED}(?: ${LESS}|以下)`), (to) => ({ from: -Infinity, to })],
  [spelling(`(?:[≤≦]|<=|up to) ?${SIGNED}`), (to) => ({ from: -Infinity, to })],
  [spelling(`< ?${SIGNED}`), (above) => ({ from: -Infinity, to: above - 1 })],
  [
    spelling(`(?:more than|over|above) ${SIGNED}`),
    (below) => ({ from: below + 1, to: Infinity, isWeak: true }),
  ],
  [
    spelling(`(?:less than|under|below) ${SIGNED}`),
    (above) => ({ from: -Infinity, to: above - 1, isWeak: true }),
  ],
  [
    spelling(String.raw`(\d{1,3}(?:[.,]\d{1,3})?) ?[%％]`),
    (share) => ({ from: share, to: share, isPercent: true }),
  ],
];
const LIST = spelling(String.raw`\d{1,4}(?:(?: ?[,/&] ?| or )\d{1,4}){1,19}`);
const SINGLE = spelling(SIGNED);

export interface Opening {
  range: Range;
  /** What follows the range and its punctuation. */
  text: string;
}

export function decimal(written: string): number {
  return Number(written.replace(',', '.').replace(/^[−–]/, '-'));
}

function spelt(text: string): [Range, string] | undefined {
  const [own, , penalty] = PENALTY.exec(text) ?? [];
  if (own && Number(penalty) > 0 && Number(penalty) <= Number(own))
    return [{ from: Number(own), to: Number(own) }, own];
  for (const [pattern, rangeOf] of SPELLINGS) {
    const [whole, first = '', second = ''] = pattern.exec(text) ?? [];
    if (whole) return [rangeOf(decimal(first), decimal(second)), whole];
  }
  const list = LIST.exec(text)?.[0] ?? '';
  const scores = list.match(/\d+/g)?.map(Number) ?? [];
  const [from] = scores;
  if (from !== undefined && scores.every((score, index) => score === from + index)) {
    return [{ from, to: from + scores.length - 1 }, list];
  }
  const [whole, score = ''] = SINGLE.exec(text) ?? [];
  return whole ? [{ from: decimal(score), to: decimal(score) }, whole] : undefined;
}

/** The range that a text begins with, if any. */
export function openingOf(text: string): Opening | undefined {
  const found = spelt(text);
  if (!found) return undefined;
  // A dash that touches a number is a minus sign, and stays with the words.
  const marks =
    /^[)\]）]?(?: ?(?:\.(?: ?\.){0,200}|[:,;|→：．、]|=>?(?= |$)|->|[-–—]{1,2}(?!\d)))? ?/;
  const [range, written] = found;
  const isSigned = /^[-−–+]/.test(written) && Number.isFinite(range.from + range.to);
  return {
    range: isSigned ? { ...range, isWeak: true } : range,
    text: text.slice(written.length).replace(marks, ''),
  };
}

/** The range in a cell that holds nothing else. `'1-10` and `="1-10"` keep dates away in Excel. */
export function rangeIn(cell: string): Range | undefined {
  if (cell.length > 80 || !/\d/.test(cell)) return undefined;
  // Every cell of a grid is asked several times, and most are words or a bare number.
  if (/^\d{1,6}$/.test(cell)) return { from: Number(cell), to: Number(cell) };
  const isScientific = /^\d(?:[.,]\d+)?e\+?\d+$/i.test(cell);
  const opening = openingOf(isScientific ? String(decimal(cell)) : cell.replace(/^'|^="|"$/g, ''));
  return opening?.text === '' ? opening.range : undefined;
}

const MONTH = String.raw`(?:jan|feb|fév|m[aä]r|mrz|apr|avr|ma[iy]|ju[nil]|aug|sep|o[ck]t|nov|d[eé][cz])\p{L}{0,6}\.?`;
const DATE = new RegExp(
  String.raw`^(?:\d{1,2}[-./ ] ?${MONTH}(?:[-./ ]\d{2,4})?|${MONTH}[-./ ] ?\d{1,4}|\d{1,4}[-./]\d{1,2}[-./]\d{1,4}(?:[ T][\d:]{4,8})?|[34]\d{4})$`,
  'iu',
);

/** What a spreadsheet makes of "1-10": 10-Jan, 1/10/2025, or the day's serial number. */
export function isDate(cell: string): boolean {
  return DATE.test(cell) && !(cell.includes('/') && rangeIn(cell));
}

export function rangeText(range: Range): string {
  return bandText(range, '-');
}

export function follows(range: Range | undefined, before: Range | undefined): boolean {
  return range !== undefined && before !== undefined && range.from === before.to + 1;
}

export function isSingle({ from, to }: Range): boolean {
  return from === to;
}

/** The roll at the end of a line, as in "Rain ..... 1-2", and the words before it. */
export function closingOf(line: string): Opening | undefined {
  const tail = Math.max(0, line.length - 24);
  for (const { index } of line.slice(tail).matchAll(/(?<=[ .…:=])\(?\d/g)) {
    const range = rangeIn(line.slice(tail + index).replace(/^\((.*)\)$/, '$1'));
    if (!range) continue;
    let end = tail + index;
    while (end > 0 && ' .…:=,-–—'.includes(line.charAt(end - 1))) end--;
    return end > 0 ? { range, text: line.slice(0, end) } : undefined;
  }
  return undefined;
}
