import { createReadStream } from 'node:fs';
import { rename, rm, stat, writeFile } from 'node:fs/promises';
import { messageOf, Refusal } from '../engine/refusal';
import { checkSize } from '../files/decode';
import { type Opened, openFile } from '../files/door';
import { loadGame } from '../games/list';

const CAUSES: Record<string, string> = {
  ENOENT: 'There is no such file or folder.',
  ENOTDIR: 'There is no such file or folder.',
  EISDIR: 'It is a folder, not a file.',
  EACCES: 'Permission is denied.',
  ENOSPC: 'The disk is full.',
};

function refusalAbout(path: string, error: unknown): unknown {
  if (error instanceof Refusal) return new Refusal(`${path}: ${error.message}`);
  const { code } = error as NodeJS.ErrnoException;
  return code ? new Refusal(`${path}: ${CAUSES[code] ?? messageOf(error)}`) : error;
}

/** Read in pieces, because a pipe does not say its size beforehand. */
async function readWithinLimit(path: string): Promise<Uint8Array> {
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
  read: (bytes: Uint8Array) => Value | Promise<Value>,
): Promise<Value> {
  try {
    return await read(await readWithinLimit(path));
  } catch (error) {
    throw refusalAbout(path, error);
  }
}

export function openPath(path: string): Promise<Opened> {
  return readPath(path, (bytes) => openFile(bytes, loadGame));
}

/** Written beside its place and then moved, so that a failure never leaves half a save. */
export async function writePath(path: string, text: string): Promise<void> {
  const existing = await stat(path).catch(() => undefined);
  const isDevice = existing !== undefined && !existing.isFile() && !existing.isDirectory();
  const draft = `${path}.${process.pid}.part`;
  try {
    await writeFile(isDevice ? path : draft, text);
    if (!isDevice) await rename(draft, path);
  } catch (error) {
    await rm(draft, { force: true }).catch(() => undefined);
    throw refusalAbout(path, error);
  }
}
