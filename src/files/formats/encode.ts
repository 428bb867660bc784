import { LIMITS, Refusal } from '../../engine';
import type { Save, ScenarioFile } from './formats';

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

export function bytesIn(text: string): number {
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
