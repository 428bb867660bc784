import * as z from 'zod/mini';
import { Refusal } from '../../engine/refusal';
import { inspect } from '../inspect';
import { checkRowCount, type Draft, quoted, refuseAt, tidy } from './draft';
import { wordsInHtml } from './markup';
import { dieIn, withoutDie } from './die-names';

const words = z.nullish(z.string());
const score = z.pipe(
  z.transform((value) =>
    typeof value === 'string' && /^\d+$/.test(value) ? Number(value) : value,
  ),
  z.int(),
);
const result = z.object({
  text: words,
  name: words,
  description: words,
  weight: z.nullish(score),
  range: z.nullish(z.array(score)),
});
const foundryTable = z.object({ name: words, formula: words, results: z.array(result) });
/** What `warpath table --json` prints. */
const ownTable = z.object({
  name: words,
  die: words,
  rows: z.array(z.object({ from: score, to: score, text: z.string() })),
});

/** Foundry's HTML, with its links and inline rolls as the words that they show. */
function shown(html: string | null | undefined): string {
  return wordsInHtml(
    (html ?? '')
      .replace(/@\w{1,20}\[[^[\]]*\]\{([^{}]*)\}/g, '$1')
      .replace(
        /\[\[(?:\/\w{1,10} )?([^[\]]*)\]\](?:\{([^{}]*)\})?/g,
        (_, roll: string, label?: string) => label ?? roll,
      ),
  );
}

function dieAt(key: string, formula: string | null | undefined): string | undefined {
  const written = tidy(formula ?? '');
  const bare = /^d66$/i.test(written) ? written : written.replace(/^d/i, '1d');
  if (withoutDie(bare) === '') return dieIn(bare);
  return refuseAt(key, `${quoted(written)} is not a plain roll such as 1d100, 2d6 or 1d6+1`);
}

function readFoundry({ name, formula, results }: z.infer<typeof foundryTable>): Draft {
  const isWeighted = results.every(({ range }) => !range?.length);
  const rows = results.map(({ range, weight, ...said }, index) => {
    const where = `result ${index + 1}`;
    const [from, to, ...rest] = isWeighted ? [weight ?? 1, weight ?? 1] : (range ?? []);
    if (from === undefined || to === undefined || rest.length > 0) {
      refuseAt(where, 'its "range" must be two numbers');
    }
    // Version 13 has a name and a description where earlier ones have "text".
    const parts = new Set([shown(said.name), shown(said.description) || shown(said.text)]);
    return { from, to, where, text: [...parts].filter(Boolean).join(': ') };
  });
  return {
    name: tidy(name ?? ''),
    die: dieAt('formula', formula),
    shares: isWeighted ? 'weight' : undefined,
    rows,
  };
}

function hasList(json: unknown, key: string): boolean {
  const list: unknown = typeof json === 'object' && json !== null && Reflect.get(json, key);
  // Counted first, so that a huge list is refused before each entry is inspected.
  if (Array.isArray(list)) checkRowCount(list.length);
  return Array.isArray(list);
}

export function readJson(json: unknown): Draft {
  if (Array.isArray(json) && json.length === 1) return readJson(json[0]);
  if (Array.isArray(json) && hasList(json[0], 'results')) {
    throw new Refusal(`It holds ${json.length} tables. Export one at a time.`);
  }
  if (hasList(json, 'results')) return readFoundry(inspect(foundryTable, json));
  if (!hasList(json, 'rows')) {
    throw new Refusal('It is JSON, but not a Foundry VTT table: it has no list of "results".');
  }
  const { name, die, rows } = inspect(ownTable, json);
  return {
    name: tidy(name ?? ''),
    die: dieAt('die', die),
    rows: rows.map((row, index) => ({ ...row, text: tidy(row.text), where: `row ${index + 1}` })),
  };
}
