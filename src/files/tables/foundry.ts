import * as z from 'zod/mini';
import { inspect } from '../../engine';
import { dieIn, withoutDie } from './die-names';
import { wordsInHtml } from './markup';
import { rangeText } from './ranges';
import {
  checkRowCount,
  quoted,
  type RawRow,
  type RawTable,
  refuseAt,
  someOf,
  tidy,
} from './raw-table';

export const words = z.nullish(z.string());
export const score = z.pipe(
  z.transform((value) =>
    typeof value === 'string' && /^-?\d+$/.test(value) ? Number(value) : value,
  ),
  z.int().check(z.maximum(1_000_000)),
);
const result = z.object({
  text: words,
  name: words,
  description: words,
  documentUuid: words,
  weight: z.nullish(score),
  range: z.nullish(z.array(score)),
});
const foundryTable = z.object({
  name: words,
  description: words,
  formula: words,
  replacement: z.nullish(z.boolean()),
  results: z.array(result),
});

/** A link with no label ends in the thing's name, or in an id that only Foundry can look up. */
function linkWords(kind: string, target: string): string {
  if (!/^(?:UUID|Embed|Compendium)$/.test(kind)) {
    const isDocument = /^[A-Za-z\d]{16}$/.test(target) && /^.+[A-Z\d]/.test(target);
    return isDocument ? linkWords('UUID', `${kind}.${target}`) : target.replace(/[|[\]]/g, ' ');
  }
  const steps = target.replace(/#.*| \w+=.*| inline$/, '').split(/\.(?! |$)/);
  const [type = '', last = ''] = ['', ...steps].slice(-2);
  if (!/^[A-Za-z\d]{16}$/.test(last) || !/^.+[A-Z\d]/.test(last)) return last;
  const thing = /^[A-Z]/.test(type) ? type.replace(/(?<=.)[A-Z]/g, ' $&').toLowerCase() : 'entry';
  return `(linked ${thing})`;
}

/** Foundry's HTML, with its links and inline rolls as the words that they show. */
function shown(html: string | null | undefined): string {
  return wordsInHtml(
    (html ?? '')
      .replace(
        /\[\[(?:\/\w{1,10} )?((?:[^[\]]|\[[^[\]]{0,40}\]){0,200})\]\](?:\{([^{}]*)\})?/g,
        (_, roll: string, label?: string) => label ?? roll,
      )
      .replace(
        /(?:@|&(?:amp;)?(?=Reference))(\w{1,20})\[((?:[^[\]]|\[[^[\]]{0,40}\]){0,300})\](?:\{([^{}]*)\})?/g,
        (_, kind: string, target: string, label?: string) => label ?? linkWords(kind, target),
      ),
  );
}

export function dieAt(key: string, formula: string | null | undefined): string | undefined {
  // Foundry has no d66, so its tables spell one out.
  const isD66 = /^(?:1?d6\*10|10\*1?d6)\+1?d6$/i.test((formula ?? '').replace(/[\s()]/g, ''));
  const written = isD66 ? 'd66' : tidy(formula ?? '');
  if (withoutDie(written) === '') return dieIn(written);
  return refuseAt(key, `${quoted(written)} is not dice such as 1d100, 2d6+1, d8+d12 or 2d20kh`);
}

/** Foundry draws every result whose range holds the roll. So where ranges meet, their words do. */
function drawnTogether(results: RawRow[]): { rows: RawRow[]; shared: RawRow[] } {
  const [rows, shared]: [RawRow[], RawRow[]] = [[], []];
  if (results.some(({ from, to }) => to < from)) return { rows: results, shared };
  const edges = [...new Set(results.flatMap(({ from, to }) => [from, to + 1]))].toSorted(
    (a, b) => a - b,
  );
  for (const [index, from] of edges.entries()) {
    const drawn = results.filter((row) => row.from <= from && from <= row.to);
    if (!drawn[0]) continue;
    const text = drawn.flatMap((row) => row.text || []).join('; ');
    const row = { from, to: (edges[index + 1] ?? 0) - 1, text, where: drawn[0].where };
    checkRowCount(rows.push(row));
    if (drawn.length > 1) shared.push(row);
  }
  return { rows, shared };
}

export function readFoundry(json: unknown): RawTable {
  const { name, description, formula, replacement, results } = inspect(foundryTable, json);
  // With a blank formula, Foundry lays the ranges out afresh from the weights before it rolls.
  const isBlank = formula?.trim() === '' || (!formula && results.some(({ weight }) => weight));
  const hasRanges = results.some(({ range }) => range?.length);
  const isWeighted = isBlank || !hasRanges;
  const written = results.map(({ range, weight, documentUuid, ...said }, index) => {
    const where = `result ${index + 1}`;
    const [from, to, ...rest] = isWeighted ? [weight ?? 1, weight ?? 1] : (range ?? []);
    if (from === undefined || to === undefined || rest.length > 0) {
      refuseAt(where, 'its "range" must be two numbers');
    }
    // Version 13 has a name and a description where earlier ones have "text".
    const parts = new Set([shown(said.name), shown(said.description) || shown(said.text)]);
    const text = [...parts].filter(Boolean).join(': ');
    return { from, to, where, text: text || tidy(linkWords('UUID', documentUuid ?? '')) };
  });
  const { rows, shared } = isWeighted ? { rows: written, shared: [] } : drawnTogether(written);
  const unnamed = written.filter(({ text }) => text.includes('(linked '));
  return {
    name: shown(name),
    die: dieAt('formula', formula),
    numbers: isWeighted ? 'weight' : 'roll',
    isExact: true,
    rows,
    left: shown(description) ? [{ words: shown(description), where: 'its description' }] : [],
    notes: [
      isBlank &&
        hasRanges &&
        'It has no formula, so its weights count and not its ranges, as in Foundry.',
      shared.length > 0 &&
        `Results that share a roll are joined: ${someOf(shared.map(rangeText))}.`,
      unnamed.length > 0 &&
        `A link has no name in the file: ${someOf(unnamed.map(({ where }) => where))}.`,
      replacement === false &&
        'Foundry draws each of its results only once. Here a row can come again.',
    ].filter((note) => note !== false),
  };
}
