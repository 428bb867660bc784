import * as z from 'zod/mini';
import { count, Refusal, text as words } from '../../engine';
import { VERSION } from '../formats/formats';

// What is kept in localStorage, beside the campaigns: settings, the editor's draft, option lists.

/** Version 1 wrote some of them without a version. */
export const versionedSchema = z.looseObject({ version: z.prefault(count, 1) });

export type Versioned = z.infer<typeof versionedSchema>;

/** In milliseconds since 1970, as far as a date can be shown. */
export const timeSchema = z.number().check(z.gte(0), z.lte(8.64e15));

export const spareFactsSchema = z.object({
  name: words,
  at: timeSchema,
  why: z.enum(['damaged', 'newer', 'displaced', 'restored']),
});

const spareSchema = z.extend(spareFactsSchema, { key: words, text: z.string() });

/** An item that could not stay in its place, exactly as it was stored. */
export type Spare = z.infer<typeof spareSchema>;

const SPARE = 'warpath.spare ';
const MOST_SPARES = 100;

/** The text itself, if it is not JSON. */
export function jsonIn(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

/** Where storage is blocked there is none, and saving the campaign is what reports that. */
export function storedText(key: string): string | null {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

function entries(): [string, string][] {
  try {
    return Object.entries<string>(localStorage);
  } catch {
    return [];
  }
}

/** The newest first. `slot` is where each is stored. */
export function listSpares(): (Spare & { slot: string })[] {
  return entries()
    .flatMap(([slot, text]) => {
      const spare = slot.startsWith(SPARE) && spareSchema.safeParse(jsonIn(text)).data;
      return spare ? { ...spare, slot } : [];
    })
    .toSorted((a, b) => b.at - a.at);
}

export function keepSpare(spare: Spare): void {
  const spares = listSpares();
  if (spares.some(({ key, text }) => key === spare.key && text === spare.text)) return;
  if (spares.length >= MOST_SPARES) {
    throw new Refusal(`The Library is at its limit of ${MOST_SPARES} spare copies: erase one.`);
  }
  const slot = SPARE + crypto.getRandomValues(new Uint32Array(2)).join('');
  localStorage.setItem(slot, JSON.stringify({ version: VERSION, ...spare }));
}
