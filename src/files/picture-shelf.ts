import { database, whenDatabaseLost } from './database';
import type { Pictures } from './pictures';

/** Those met since the page opened, so that play and export go on when storage fails. */
const atHand = new Map<string, string>();

/** They are at hand even if this then fails to store them. */
export async function keepPictures(pictures: Pictures): Promise<void> {
  const entries = Object.entries(pictures);
  for (const [id, address] of entries) atHand.set(id, address);
  for (const [id, address] of entries) await (await database()).put('pictures', address, id);
}

export async function readPicture(id: string): Promise<string | undefined> {
  if (atHand.has(id)) return atHand.get(id);
  const stored = await database()
    .then(async (library) => library.get('pictures', id))
    .catch(() => undefined);
  if (typeof stored !== 'string') return undefined;
  atHand.set(id, stored);
  return stored;
}

// The campaign's own save, which follows, is what reports a storage that still fails.
whenDatabaseLost(() => void keepPictures(Object.fromEntries(atHand)).catch(() => undefined));
