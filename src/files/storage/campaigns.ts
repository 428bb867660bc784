import * as z from 'zod/mini';
import { inspect, Refusal, type Timeline } from '../../engine';
import { checkVersion, type Save, saveFrom } from '../formats/formats';
import { database, type Reading, recordsOf, STORES, write } from './database';
import { type Heading, type LibraryCard, readCard, readHeading } from './library-card';

/** A campaign in the library. One whose card cannot be read has none. */
export interface LibraryEntry {
  id: string;
  card: LibraryCard | undefined;
  heading?: Heading;
}

/** The most lately played first. */
export async function listCampaigns(): Promise<LibraryEntry[]> {
  const reading = (await database()).transaction(['cards', 'positions']);
  const cards = reading.objectStore('cards');
  const [ids, stored, positions] = await Promise.all([
    cards.getAllKeys(),
    cards.getAll(),
    reading.objectStore('positions').getAllKeys(),
  ]);
  return [...new Set([...ids, ...positions])]
    .map((id) => {
      const card = stored[ids.indexOf(id)];
      return { id, card: readCard(card), heading: readHeading(card) };
    })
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
  return storedIn((await database()).transaction([...STORES]), id);
}

export async function storedIn(reading: Reading, id: string): Promise<Stored> {
  const [card, position, prelude, records] = await Promise.all([
    reading.objectStore('cards').get(id),
    reading.objectStore('positions').get(id),
    reading.objectStore('preludes').get(id),
    reading.objectStore('records').getAll(recordsOf(id)),
  ]);
  return { card, position, prelude, records };
}

/** Puts back what `readStored` gave, unchecked. */
export async function writeStored(id: string, stored: Stored): Promise<void> {
  await write(async (writing) => {
    await Promise.all([
      writing.objectStore('cards').put(stored.card, id),
      writing.objectStore('positions').put(stored.position, id),
      writing.objectStore('preludes').put(stored.prelude, id),
      ...stored.records.map(async (record, index) =>
        writing.objectStore('records').put(record, [id, index]),
      ),
    ]);
  });
}

/** More than any game makes before its first question. */
const OPENING_RECORDS = 50;
const actedSchema = z.object({ action: z.string() });

/** Whether the player has yet done anything in it. */
export async function isPlayed(id: string): Promise<boolean> {
  const records = await (await database()).getAll('records', recordsOf(id), OPENING_RECORDS);
  return (
    records.length === OPENING_RECORDS ||
    records.some((record) => actedSchema.safeParse(record).success)
  );
}

/** As it was stored before this Warpath first wrote over it. */
export async function readOriginal(id: string): Promise<Stored> {
  const original = await (await database()).get('originals', id);
  if (!original) throw new Refusal('No original of it is stored.');
  return original as Stored;
}

const piecesSchema = z.object({
  position: z.looseObject({}),
  prelude: z.array(z.unknown()),
  records: z.array(z.looseObject({ events: z.array(z.unknown()) })),
});

/** Puts the pieces together as a save file, which is still to be checked by `openSave`. */
export function assemble(stored: Stored): { card: LibraryCard; save: Save } {
  const heading = readHeading(stored.card);
  if (heading) checkVersion(heading.version);
  const card = readCard(stored.card);
  if (!card) throw new Refusal('Its library card is damaged.');
  const pieces = inspect(piecesSchema, stored);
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
  change: Partial<Pick<LibraryCard, 'name' | 'deletedAt'>>,
): Promise<void> {
  await write(async (writing) => {
    const cards = writing.objectStore('cards');
    // The card stays in its own version's shape, like the campaign under it.
    const stored = await cards.get(id);
    if (readCard(stored)) await cards.put({ ...(stored as object), ...change }, id);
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
