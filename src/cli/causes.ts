import { messageOf, Refusal } from '../engine/refusal';
import { UnknownEncoding } from '../files/decode';
import { HOW_TO_GO_ON } from './encoding';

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
