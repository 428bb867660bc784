import { LIMITS } from '../engine/limits';
import { Refusal } from '../engine/refusal';
import { BACKUP, type Save, type ScenarioFile, VERSION } from './formats';
import type { Pictures } from './pictures';

/** The bulk of a save, written on one line each so that the state stays easy to read. */
const UNINDENTED = new Set(['journal', 'history']);

export function encodeFile(file: Save | ScenarioFile): string {
  const members = Object.entries(file)
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => {
      const json = JSON.stringify(value, null, UNINDENTED.has(key) ? 0 : 2);
      return `  ${JSON.stringify(key)}: ${json.replaceAll('\n', '\n  ')}`;
    });
  return `{\n${members.join(',\n')}\n}\n`;
}

function bytesIn(text: string): number {
  return new TextEncoder().encode(text).length;
}

export interface Encoded {
  text: string;
  /** What had to be left out for the file to be small enough to import. */
  without: 'history' | 'history and journal' | null;
}

/** Whatever is exported can be imported, so a save past the limit sheds its past. */
export function encodeSave(save: Save, limit: number = LIMITS.fileBytes): Encoded {
  const attempts: [Encoded['without'], Save][] = [
    [null, save],
    ['history', { ...save, history: undefined }],
    ['history and journal', { ...save, history: undefined, journal: [] }],
  ];
  for (const [without, attempt] of attempts) {
    const text = encodeFile(attempt);
    if (bytesIn(text) <= limit) return { text, without };
  }
  throw new Refusal(`The map alone is past the limit of ${limit / 1e6} MB for a file.`);
}

interface Volume {
  campaigns: string[];
  pictures: Pictures;
}

function bind({ campaigns, pictures }: Volume): string {
  const carried =
    Object.keys(pictures).length > 0 ? `, "pictures": ${JSON.stringify(pictures)}` : '';
  return `{"format": "${BACKUP}", "version": ${VERSION}, "campaigns": [\n${campaigns.join(',')}]${carried}}\n`;
}

/**
 * One file, or as many as it takes to keep each within the limit. `needs` holds each campaign's
 * pictures, and a file carries one copy of each that its campaigns need.
 */
export function encodeBackup(
  campaigns: readonly string[],
  limit: number = LIMITS.fileBytes,
  needs: readonly Pictures[] = [],
): string[] {
  const volumes: Volume[] = [];
  let room = 0;
  for (const [index, campaign] of campaigns.entries()) {
    const needed = needs[index] ?? {};
    const sizeIn = ({ pictures }: Volume): number =>
      Object.entries(needed)
        .filter(([id]) => !(id in pictures))
        .reduce(
          (sum, entry) => sum + JSON.stringify({ pictures: [entry] }).length,
          bytesIn(campaign) + 1,
        );
    let volume = volumes.at(-1);
    if (!volume || sizeIn(volume) > room) {
      volume = { campaigns: [], pictures: {} };
      volumes.push(volume);
      room = limit - bytesIn(bind(volume));
    }
    room -= sizeIn(volume);
    volume.campaigns.push(campaign);
    Object.assign(volume.pictures, needed);
  }
  return volumes.map(bind);
}
