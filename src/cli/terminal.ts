import { fstatSync, writeFileSync } from 'node:fs';
import { causeOf } from './causes';

let isCutShort = false;

function cutShort(error: NodeJS.ErrnoException): void {
  if (isCutShort) return;
  isCutShort = true;
  // A reader such as `head` may close the pipe early, which is no failure.
  (error.code === 'EPIPE' ? warn : complain)(`The output is cut short. ${causeOf(error)}`);
}

process.stdout.on('error', cutShort);
// There is nowhere left to report this.
process.stderr.on('error', () => undefined);

/** A player's text must not steer the terminal. The escapes are JSON's, so JSON stays valid. */
function plain(line: string): string {
  return line.replace(
    /\p{Cc}/gu,
    (code) => `\\u${code.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

export function printAsItIs(text: string): void {
  try {
    // Node's own stream says nothing when a disk fills part of the way through a write.
    if (fstatSync(process.stdout.fd).isFile()) writeFileSync(process.stdout.fd, text);
    else process.stdout.write(text);
  } catch (error) {
    cutShort(error as NodeJS.ErrnoException);
  }
}

export function print(lines: readonly string[]): void {
  printAsItIs(lines.map((line) => `${plain(line)}\n`).join(''));
}

export function warn(message: string): void {
  process.stderr.write(`warpath: ${plain(message)}\n`);
}

export function complain(message: string): void {
  warn(message);
  process.exitCode = 1;
}
