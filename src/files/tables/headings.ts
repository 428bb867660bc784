import { dieIn, MODIFIED, unmodified, withoutDie } from './die-names';
import type { RawTable, Words } from './raw-table';

export type Role = 'from' | 'to' | 'roll' | 'percent' | 'weight' | 'text' | 'aside';

const ROLES: [Role, RegExp][] = [
  ['from', /^(?:roll |range )?(?:from|min|minimum|low|start|von)(?: roll)?$/],
  ['to', /^(?:roll |range )?(?:to|max|maximum|high|end|bis)(?: roll)?$/],
  [
    'roll',
    /^(?:modified )?(?:di[c]?e )?(?:rolls?|range|score|throw|dice|die|wurf)(?: range| result)?$/,
  ],
  ['percent', /^(?:%|(?:% )?(?:chance|percent|percentage|probability|odds|share)(?: %)?)$/],
  ['weight', /^(?:weight|frequency)$/],
  ['text', /^(?:results?|text|outcome|event|effect|encounter|description|entry)$/],
  ['aside', /^(?:#|id|no|index|row|notes?|comments?|remarks?|source|page|unnamed \d+)$/],
];

/** What a column holds, going by its heading. */
export function roleOf(heading: string): Role | undefined {
  if (heading.length > 40) return undefined;
  const words =
    withoutDie(heading)
      .toLowerCase()
      .match(/[\p{L}\d%#]+/gu)
      ?.join(' ') ?? '';
  const role = ROLES.find(([, pattern]) => pattern.test(words))?.[0];
  return role ?? (words === '' && dieIn(heading) ? 'roll' : undefined);
}

export function holdsNumbers(role: Role | undefined): boolean {
  return role !== undefined && role !== 'text' && role !== 'aside';
}

/** A line of column headings that has lost its columns, such as "d100 Result" or "Roll a d6". */
export function isHeadingLine(line: string): boolean {
  if (line.length >= 60) return false;
  const words = withoutDie(line).split(' ');
  const rest = words.filter((word) => !/^(?:an?|modified|\P{L}*)$/iu.test(word));
  return rest.length > 0 ? rest.every(roleOf) : dieIn(line) !== undefined;
}

/** A line below the rows that says that it is not one of them. */
export function isRemark(line: string): boolean {
  return /^(?:# |\/\/|(?:totals?|sum)[:\d% ]{0,8}$|(?:notes?|source) ?:)/i.test(line);
}

/** What a book prints where a table runs over the foot of a page. */
export function isPageMark(line: string): boolean {
  return (
    /^(?:(?:page|seite|página|pagina|p\.) ?\d+(?: ?(?:of|\/) ?\d+)?|[-–—] ?\d+ ?[-–—])$/i.test(
      line,
    ) ||
    /^(?:.{0,60} ?\(cont(?:inued|'?d|’d)?\.?\)|\(?continued(?: (?:on|from|over)\b.{0,20})?\.{0,3}\)?)$/i.test(
      line,
    )
  );
}

type Caption = Pick<RawTable, 'name' | 'die'> & { left: Words[] };

/** The name and the die, from the lines above the rows. The die named nearest to them counts. */
export function captionOf(titles: Words[], headings: string[] = []): Caption {
  const said = titles.filter(({ words }) => words !== '');
  const title = said.length === 1 ? said[0] : said.find(({ words }) => !isRemark(words));
  const texts = [...said.map(({ words }) => words), ...headings];
  const dice = texts.flatMap((text) => dieIn(text) ?? []);
  const die = dice.map(unmodified).at(-1);
  const isModified =
    dice.includes(die + MODIFIED) || headings.some((each) => /modified/i.test(each));
  return {
    name: title?.words,
    die: die && isModified ? die + MODIFIED : die,
    left: said.filter((line) => line !== title && !isHeadingLine(line.words)),
  };
}
