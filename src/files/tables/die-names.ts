import { isReadAsDigits } from '../../engine';

// Dice as books, Foundry and Obsidian write them, in several languages.

const KEEP = String.raw`(?:k[hl]?|d[hl])\d{0,2}`;
const TERM = String.raw`\d{0,3}(?:[dw](?:\d{1,6}|%)|[kкд](?:100|66|20|12|10|[468]))(?:${KEEP})?(?!\d)`;
const ADDED = String.raw` ?[-+−] ?\d{1,3}(?![dw]?\d)`;
/** Exploding, rerolled, multiplied or subtracted: named, so that they are refused and not flattened. */
const OTHER = String.raw` ?[x×*-] ?${TERM}| ?[x×*/] ?\d+|(?:xo?|r[ro]?|c[sf]|min|max)[<>=]{0,2}\d{0,3}|!{1,2}(?=[)\]])`;
const END = String.raw`high(?:est|er)?|best|low(?:est|er)?|worst`;
const IN_WORDS = String.raw`(?: twice)?[,;]? \(?(?:and |then )?(?:(?:with )?(?:dis)?advantage|(?:keep|take|use|drop|discard)(?:ing)?(?: the)? (?:${END})(?: \d| two| three)?)`;
const MODIFIER = String.raw` ?(?:\+\/[-−]|[+±])(?: ?@?\p{L}[\p{L}.]{0,30})?|,? (?:modified|plus \p{L}{1,20})`;
const DIE = new RegExp(
  String.raw`(?<![\p{Ll}\p{Lu}\d])(${TERM}(?: ?\+ ?${TERM}){0,3})(${ADDED})?(${OTHER})?(${IN_WORDS})?(${MODIFIER})?(?![\p{Ll}\p{Lu}\d])`,
  'iu',
);

/** Ends the name of dice to which the player adds something, as in "d6+". */
export const MODIFIED = '+';

export function unmodified(die: string): string {
  return die.replace(/\+$/, '');
}

/** A die with 66 sides is written `1d66`, since `d66` is two d6 read as tens and units. */
export function dieName(dice: number, sides: number, added = 0): string {
  const count = dice === 1 && !isReadAsDigits(`d${sides}`) ? '' : dice;
  return `${count}d${sides}${added > 0 ? '+' : ''}${added || ''}`;
}

/** "keep the highest" as "kh". */
function keepIn(words: string): string {
  const verb = /drop|discard/.test(words) ? 'd' : 'k';
  const count = /\d/.exec(words)?.[0] ?? (/two/.test(words) ? 2 : /three/.test(words) ? 3 : '');
  return words && `${verb}${/low|worst|disadv/.test(words) ? 'l' : 'h'}${count}`;
}

function termName(written: string): string {
  const [, count, sides = '', verb, end, some] =
    /^(\d*)\D(\d+|%)(?:([kd])([hl]?)(\d*))?/.exec(written) ?? [];
  const faces = sides === '%' ? 100 : Number(sides);
  if (!verb) return dieName(Number(count || 1), faces);
  // Advantage on one die is the better of two.
  const dice = Math.max(2, Number(count));
  const kept = verb === 'k' ? Number(some || 1) : dice - Number(some || 1);
  const isLow = (end === 'l') === (verb === 'k');
  return `${dice}d${faces}k${isLow ? 'l' : 'h'}${kept === 1 ? '' : kept}`;
}

/** Japanese and Chinese are typed with wide letters and signs. */
function narrowed(text: string): string {
  return text.replace(/[！-～]/g, (wide) => wide.normalize('NFKC'));
}

const COUNTS = ['two', 'three', 'four', 'five'];
const COUNTED = new RegExp(
  String.raw`(?<=^|[(:] ?|\b(?:roll|throw|of) )(${COUNTS.join('|')}) (d\d{1,3})(?:['’]?s)?\b`,
  'i',
);
const BEST_OF = new RegExp(String.raw`\b(${END}|better|worse)( \d| two| three)? of (${TERM})`, 'i');

/** "The best of two d20s" as "2d20 keep high", so that it is not taken for a flat d20. */
function inFigures(text: string): string {
  return text
    .replace(
      COUNTED,
      (_, count: string, die: string) => `${COUNTS.indexOf(count.toLowerCase()) + 2}${die}`,
    )
    .replace(
      BEST_OF,
      (_, end: string, kept: string | undefined, dice: string) =>
        `${dice} keep ${/low|wors/i.test(end) ? 'low' : 'high'}${kept ?? ''}`,
    );
}

/** The die that a heading or a title names, in its usual spelling. It may be one that cannot be rolled. */
export function dieIn(text: string): string | undefined {
  // A heading's "3d6!" explodes. A sentence's "Roll a d6!" does not.
  const words = inFigures(narrowed(text)).replace(/^(?:dice: )?(\S+!)$/, '($1)');
  const [whole, terms = '', sum = '', other, said = '', modifier] =
    DIE.exec(words)?.map((part: string | undefined) => part?.toLowerCase()) ?? [];
  if (!whole) return undefined;
  if (other) return whole;
  const added = sum.replace(/ /g, '').replace('−', '-');
  const asDigits = terms.replace(/^\D/, 'd');
  const names =
    isReadAsDigits(asDigits) && !added
      ? [asDigits]
      : (terms + keepIn(said)).split(/ ?\+ ?/).map(termName);
  return names.join('+') + (Number(added) ? added : '') + (modifier ? MODIFIED : '');
}

/** "Weather (2d6)", "Weather: roll 2d6" and "2d6 Weather" are all named "Weather". */
export function nameIn(title: string, die: string): string {
  const narrow = narrowed(title);
  const found = DIE.exec(narrow);
  if (!found || found[0] === narrow || unmodified(dieIn(title) ?? '') !== die) return title;
  const before = title.slice(0, found.index).replace(/\b(?:roll|throw)(?: an?)? $/i, '');
  const after = title.slice(found.index + found[0].length);
  if (/[([（]$/.test(before) && /^[)\]）]/.test(after)) {
    return (before.slice(0, -1).trimEnd() + after.slice(1)).replace(/^[ :]+|[ :]+$/g, '');
  }
  if (/^[.:]?$/.test(after) && /(?:^|[-–—:,] ?)$/.test(before))
    return before.replace(/ ?[-–—:,] ?$/, '');
  // Elsewhere the die is part of the wording, as in "Lose d6 men".
  return before === '' && /^[ :–—-]+\p{Lu}/u.test(after) ? after.replace(/^[ :–—-]+/, '') : title;
}

export function withoutDie(text: string): string {
  return narrowed(text).replace(DIE, '');
}
