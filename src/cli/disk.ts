import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { checkSize, decodeText, type Opened, openFile } from '../files';
import { loadGame } from '../registry/games';
import { checkEncoding, refusalAbout } from './causes';

/** Read in pieces, because a pipe does not say its size beforehand. */
export async function readWithinLimit(path: string): Promise<Uint8Array> {
  checkSize((await stat(path)).size);
  const pieces: Buffer[] = [];
  let size = 0;
  for await (const piece of createReadStream(path) as AsyncIterable<Buffer>) {
    checkSize((size += piece.length));
    pieces.push(piece);
  }
  return Buffer.concat(pieces);
}

/** What `read` makes of a file. A refusal, the disk's or the reader's, names the path. */
export async function readPath<Value>(
  path: string,
  encoding: string | undefined,
  read: (text: string) => Value | Promise<Value>,
): Promise<Value> {
  checkEncoding(encoding);
  try {
    return await read(decodeText(await readWithinLimit(path), encoding));
  } catch (error) {
    throw refusalAbout(path, error);
  }
}

export function openPath(path: string, encoding: string | undefined): Promise<Opened> {
  return readPath(path, encoding, (text) => openFile(text, loadGame));
}
