import { LIMITS } from '../../engine';
import { bytesIn } from '../formats/encode';
import { BACKUP, VERSION } from '../formats/formats';
import type { Pictures } from '../pictures/pictures';

// Binds the parts of a backup into files.

/** A campaign or an item as JSON, with the pictures that it needs. */
export interface BackupPart {
  list: 'campaigns' | 'items';
  text: string;
  pictures: Pictures;
}

type Volume = Record<BackupPart['list'], string[]> & { pictures: Pictures };

function bind({ campaigns, items, pictures }: Volume): string {
  const carried =
    Object.keys(pictures).length > 0 ? `, "pictures": ${JSON.stringify(pictures)}` : '';
  const lists = `"campaigns": [\n${campaigns.join(',')}], "items": [\n${items.join(',\n')}]`;
  return `{"format": "${BACKUP}", "version": ${VERSION}, ${lists}${carried}}\n`;
}

/** One file, or as many as it takes to keep each within the limit. Each holds a picture once. */
export function encodeBackup(
  parts: readonly BackupPart[],
  limit: number = LIMITS.fileBytes,
): string[] {
  const volumes: Volume[] = [];
  let room = 0;
  for (const { list, text, pictures: needed } of parts) {
    const bytes = bytesIn(text) + 2;
    const sizeIn = ({ pictures }: Volume): number =>
      Object.entries(needed)
        .filter(([id]) => !(id in pictures))
        .reduce((sum, entry) => sum + JSON.stringify({ pictures: [entry] }).length, bytes);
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
