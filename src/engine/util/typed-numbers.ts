// The one reader of numbers that a player types: in a field, in a link or at the command line.

export interface Bounds {
  least: number;
  most: number;
  whole: boolean;
}

export interface Reading {
  /** NaN unless the text is one number. It may be out of bounds. */
  value: number;
  fault?: string;
}

const DIGIT = /\p{Nd}/u;
const LONGEST_QUOTED = 20;

/** A minus sign, a dash, a curly apostrophe, and the marks of Japanese and Arabic keyboards. */
const MARKS: Record<string, string> = {
  '−': '-',
  '–': '-',
  '’': "'",
  '。': '.',
  '、': ',',
  '٫': '.',
  '٬': "'",
  '،': ',',
};

/** In threes by one mark, or as India writes 1,00,000. */
const THOUSANDS = /^[1-9]\d{0,2}(?:([,.' ])\d{3}(?:\1\d{3})*|(?:,\d\d)+,\d{3})$/;

/** Unicode keeps every script's digits together, from nought to nine. */
function worthOf(digit: string): string {
  const code = digit.codePointAt(0) ?? 0;
  let first = code;
  while (DIGIT.test(String.fromCodePoint(first - 1))) first--;
  return String((code - first) % 10);
}

/** As an English keyboard would have typed it. Not NFKC throughout, which makes 102 of "10²". */
export function plainly(typed: string): string {
  return typed
    .replace(/[！-～]/g, (wide) => wide.normalize('NFKC'))
    .replace(/\p{Nd}/gu, worthOf)
    .replace(/\p{Cf}/gu, '')
    .replace(/\s+/g, ' ')
    .replace(/[^ -~]/g, (mark) => MARKS[mark] ?? mark)
    .trim();
}

function wholeIn(digits: string): number {
  return /^\d+$/.test(digits) || THOUSANDS.test(digits) ? Number(digits.replace(/\D/g, '')) : NaN;
}

/** The last point or comma is the decimal mark, and so cannot also part the thousands. */
function fractionIn(digits: string): number {
  const [, units = '', mark = '', decimals = ''] = /^(.*)([.,])(\d*)$/.exec(digits) ?? [];
  if (units + decimals === '' || units.includes(mark)) return NaN;
  return Number(`${wholeIn(units || '0')}.${decimals}`);
}

/** What the text comes to as a whole number, and with a decimal mark. Only "1,250" is both. */
function meaningsOf(typed: string): [whole: number, fraction: number] {
  const text = plainly(typed);
  const digits = text.replace(/^[+-]/, '');
  const signed = (value: number): number => (text.startsWith('-') ? 0 - value : value);
  return [signed(wholeIn(digits)), signed(fractionIn(digits))];
}

/** For a count whose bounds the rules judge. NaN for a blank, a fraction, or "1e2". */
export function wholeNumberIn(typed: string): number {
  return meaningsOf(typed)[0];
}

/** `subject` is what “takes a number”, in the sentence that tells a fault. */
export function readNumber(subject: string, typed: string, bounds: Bounds): Reading {
  const { least, most, whole: isWhole } = bounds;
  const fits = (value: number): boolean => value >= least && value <= most;
  const [whole, fraction] = meaningsOf(typed);
  const quoted = `“${typed.trim().slice(0, LONGEST_QUOTED)}”`;
  const hasFraction = !isWhole && !Number.isNaN(fraction);
  // The app writes a decimal point itself, so that is doubted only where thousands would fit.
  if (hasFraction && !Number.isNaN(whole) && (fits(whole) || plainly(typed).includes(','))) {
    const fault = `${quoted} is ambiguous: its mark may part thousands or decimals. Type ${whole} or ${spelt(fraction)}.`;
    return { value: NaN, fault };
  }
  const value = hasFraction ? fraction : whole;
  if (fits(value)) return { value };
  const wanted = `a ${isWhole ? 'whole ' : ''}number from ${least} to ${most}`;
  return { value, fault: `${subject} takes ${wanted}${typed.trim() && `, not ${quoted}`}.` };
}

/** A number as a field shows it, in a form that is never ambiguous when read back. */
export function spelt(value: number, decimals = 9): string {
  if (Number.isNaN(value)) return '';
  return value
    .toLocaleString('en', { useGrouping: false, maximumFractionDigits: decimals })
    .replace(/^-?[1-9]\d{0,2}\.\d{3}$/, '$&0');
}
