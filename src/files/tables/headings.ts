import type { Draft } from './draft';
import { dieIn, withoutDie } from './die-names';

export type Role = 'from' | 'to' | 'roll' | 'percent' | 'weight' | 'text' | 'aside';

const ROLES: [Role, RegExp][] = [
  ['from', /^(?:roll |range )?(?:from|min|minimum|low|start|von)(?: roll)?$/],
  ['to', /^(?:roll |range )?(?:to|max|maximum|high|end|bis)(?: roll)?$/],
  ['roll', /^(?:di[c]?e )?(?:rolls?|range|score|throw|dice|die|wurf)(?: range| result)?$/],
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

/** A line of column headings that has lost its columns, such as "d100 Result". */
export function isHeadingLine(line: string): boolean {
  return line.length < 60 && line.split(' ').every((word) => roleOf(word) !== undefined);
}

/** A line below the rows that says that it is not one of them. */
export function isRemark(line: string): boolean {
  return /^(?:# |\/\/|(?:totals?|sum)[:\d% ]{0,8}$|(?:notes?|source) ?:)/i.test(line);
}

/** The name and the die, from the lines above the rows. The die named nearest to them counts. */
export function captionOf(titles: string[], headings: string[] = []): Pick<Draft, 'name' | 'die'> {
  const dice = [...titles, ...headings].map(dieIn);
  const said = titles.filter(Boolean);
  const name = said.length === 1 ? said[0] : said.find((title) => !isRemark(title));
  return { name, die: dice.findLast(Boolean) };
}
