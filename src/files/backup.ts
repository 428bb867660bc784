import * as z from 'zod/mini';
import { text as words } from '../engine/fields';
import { LIMITS } from '../engine/limits';
import { bytesIn } from './encode';
import { BACKUP, VERSION } from './formats';
import { spareFactsSchema } from './items';
import { type Pictures, picturesSchema } from './pictures';

const MOST_ITEMS = 200;

/** Its campaigns and items are each checked later, so that a bad one shuts out no other. */
export const backupSchema = z.object({
  campaigns: z.array(z.unknown()),
  items: z.prefault(z.array(z.unknown()).check(z.maxLength(MOST_ITEMS)), []),
  pictures: picturesSchema,
});

export type Backup = z.infer<typeof backupSchema>;

export const filedItemSchema = z.object({
  key: words,
  value: z.json(),
  spare: z.optional(spareFactsSchema),
});

/** A campaign or an item as JSON, with the pictures that it needs. */
export interface Part {
  list: 'campaigns' | 'items';
  text: string;
  pictures: Pictures;
}

type Volume = Record<Part['list'], string[]> & { pictures: Pictures };

function bind({ campaigns, items, pictures }: Volume): string {
  const carried =
    Object.keys(pictures).length > 0 ? `, "pictures": ${JSON.stringify(pictures)}` : '';
  const lists = `"campaigns": [\n${campaigns.join(',')}], "items": [\n${items.join(',\n')}]`;
  return `{"format": "${BACKUP}", "version": ${VERSION}, ${lists}${carried}}\n`;
}

/** One file, or as many as it takes to keep each within the limit. Each holds a picture once. */
export function encodeBackup(parts: readonly Part[], limit: number = LIMITS.fileBytes): string[] {
  const volumes: Volume[] = [];
  let room = 0;
  for (const { list, text, pictures: needed } of parts) {
    const sizeIn = ({ pictures }: Volume): number =>
      Object.entries(needed)
        .filter(([id]) => !(id in pictures))
        .reduce(
          (sum, entry) => sum + JSON.stringify({ pictures: [entry] }).length,
          bytesIn(text) + 2,
        );
    let volume = volumes.at(-1);
    if (!volume || sizeIn(volume) > room) {
      volume = { campaigns: [], items: [], pictures: {} };
      volumes.push(volume);
      room = limit - bytesIn(bind(volume));
    }
    room -= sizeIn(volume);
    volume[list].push(text);
    Object.assign(volume.pictures, needed);
  }
  return volumes.map(bind);
}
