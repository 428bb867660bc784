// A reader such as `head` may close the pipe early, which is no fault.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

/** A player's text must not steer the terminal. The escapes are JSON's, so JSON stays valid. */
function plain(line: string): string {
  return line.replace(
    /\p{Cc}/gu,
    (code) => `\\u${code.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

export function print(lines: readonly string[]): void {
  process.stdout.write(lines.map((line) => `${plain(line)}\n`).join(''));
}

export function warn(message: string): void {
  process.stderr.write(`warpath: ${plain(message)}\n`);
}

export function complain(message: string): void {
  warn(message);
  process.exitCode = 1;
}
