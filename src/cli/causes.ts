import { normalizeEncoding } from '@exodus/bytes/encoding-browser.js';
import { messageOf, Refusal } from '../engine';
import { UnknownEncoding } from '../files';

const CAUSES: Record<string, string> = {
  ENOENT: 'There is no such file or folder.',
  ENOTDIR: 'There is no such file or folder.',
  EISDIR: 'It is a folder, not a file.',
  ELOOP: 'Its links lead round in a circle.',
  EACCES: 'Permission is denied.',
  EPERM: 'Permission is denied.',
  EROFS: 'The disk is read-only.',
  ENOSPC: 'The disk is full.',
  EDQUOT: 'Your share of the disk is full.',
  EFBIG: 'It is larger than the system allows a file to be.',
  EPIPE: 'Its reader closed the pipe.',
};

export function causeOf(error: NodeJS.ErrnoException): string {
  return CAUSES[error.code ?? ''] ?? messageOf(error);
}

export function refusalAbout(path: string, error: unknown): unknown {
  if (error instanceof UnknownEncoding)
    return new Refusal(`${path}: ${error.message} ${HOW_TO_GO_ON}`);
  if (error instanceof Refusal) return new Refusal(`${path}: ${error.message}`);
  const fault = error as NodeJS.ErrnoException;
  return fault.code ? new Refusal(`${path}: ${causeOf(fault)}`) : error;
}

const EXAMPLES =
  'windows-1252 (Western European), windows-1250 (Central European), windows-1251 (Cyrillic), shift_jis (Japanese) or utf-16le';

const HOW_TO_GO_ON = `Save it again as UTF-8, or add --encoding NAME, such as ${EXAMPLES}.`;

export function checkEncoding(name: string | undefined): void {
  if (name === undefined) return;
  // The standard's name for the encodings that it will not read.
  if ((normalizeEncoding(name) ?? 'replacement') !== 'replacement') return;
  throw new Refusal(`--encoding takes a name such as ${EXAMPLES}, not “${name}”.`);
}
