import { normalizeEncoding } from '@exodus/bytes/encoding-browser.js';
import { Refusal } from '../engine/refusal';

const EXAMPLES =
  'windows-1252 (Western European), windows-1250 (Central European), windows-1251 (Cyrillic), shift_jis (Japanese) or utf-16le';

export const HOW_TO_GO_ON = `Save it again as UTF-8, or add --encoding NAME, such as ${EXAMPLES}.`;

export function checkEncoding(name: string | undefined): void {
  if (name === undefined) return;
  // The standard's name for the encodings that it will not read.
  if ((normalizeEncoding(name) ?? 'replacement') !== 'replacement') return;
  throw new Refusal(`--encoding takes a name such as ${EXAMPLES}, not “${name}”.`);
}
