import * as z from 'zod/mini';
import { count, id as gameId, name, text } from '../engine/fields';
import type { Timeline } from '../engine/history';
import { Refusal } from '../engine/refusal';
import { database, recordsOf, STORES, write } from './database';
import { type Save, saveFrom } from './formats';
import { inspect } from './inspect';

const cardSchema = z.object({
  name,
  game: gameId,
  seed: text,
  /** Whether a link with this seed means this campaign. */
  fromSeed: z.boolean(),
  plan: z.optional(z.string()),
  version: count,
  /** Raised by every save, so that a tab can tell when another has written. */
  revision: count,
  cursor: count,
  records: count,
  turnName: text,
  outcome: z.nullable(text),
  /** Dots for the thumbnail, as shares of its width and height. */
  marks: z.array(z.object({ x: z.number(), y: z.number(), tone: text })),
  playedAt: z.number(),
  deletedAt: z.nullable(z.number()),
});

export type Card = z.infer<typeof cardSchema>;

/** A campaign in the library. One whose card cannot be read has none. */
export interface Shelved {
  id: string;
  card: Card | undefined;
}

export function readCard(stored: unknown): Card | undefined {
  return cardSchema.safeParse(stored).data;
}

/** The most lately played first. */
export async function listShelf(): Promise<Shelved[]> {
  const reading = (await database()).transaction(['cards', 'positions']);
  const cards = reading.objectStore('cards');
  const [ids, stored, positions] = await Promise.all([
    cards.getAllKeys(),
    cards.getAll(),
    reading.objectStore('positions').getAllKeys(),
  ]);
  return [...new Set([...ids, ...positions])]
    .map((id) => ({ id, card: readCard(stored[ids.indexOf(id)]) }))
    .toSorted((a, b) => (b.card?.playedAt ?? 0) - (a.card?.playedAt ?? 0));
}

export interface Stored {
  card: unknown;
  position: unknown;
  prelude: unknown;
  records: unknown[];
}

/** A campaign exactly as it is stored, damaged or not. */
export async function readStored(id: string): Promise<Stored> {
  const reading = (await database()).transaction([...STORES]);
  const [card, position, prelude, records] = await Promise.all([
    reading.objectStore('cards').get(id),
    reading.objectStore('positions').get(id),
    reading.objectStore('preludes').get(id),
    reading.objectStore('records').getAll(recordsOf(id)),
  ]);
  return { card, position, prelude, records };
}

const storedSchema = z.object({
  card: cardSchema,
  position: z.looseObject({}),
  prelude: z.array(z.unknown()),
  records: z.array(z.looseObject({ events: z.array(z.unknown()) })),
});

/** Puts the pieces together as a save file, which is still to go through the door. */
export function assemble(stored: Stored): { card: Card; save: Save } {
  const { card, ...pieces } = inspect(storedSchema, stored);
  if (pieces.records.length !== card.records) {
    throw new Refusal(`It has ${pieces.records.length} of its ${card.records} records of history.`);
  }
  const { version, game, seed, cursor } = card;
  const timeline = { ...pieces, cursor } as unknown as Timeline;
  return { card, save: saveFrom({ version, game, seed, name: card.name }, timeline) };
}

/** Changes what the library itself keeps. It is no play, so the revision stands. */
export async function amendCard(
  id: string,
  change: Partial<Pick<Card, 'name' | 'deletedAt'>>,
): Promise<void> {
  await write(async (writing) => {
    const cards = writing.objectStore('cards');
    const card = readCard(await cards.get(id));
    if (card) await cards.put({ ...card, ...change }, id);
  });
}

export async function erase(id: string): Promise<void> {
  await write(async (writing) => {
    await Promise.all(
      STORES.map(async (store) =>
        writing.objectStore(store).delete(store === 'records' ? recordsOf(id) : id),
      ),
    );
  });
}

export async function readThumbnail(id: string): Promise<string | undefined> {
  const stored = await (await database()).get('thumbnails', id);
  return typeof stored === 'string' && stored.startsWith('data:image/') ? stored : undefined;
}

export async function writeThumbnail(id: string, picture: string): Promise<void> {
  await (await database()).put('thumbnails', picture, id);
}
