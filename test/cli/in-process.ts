import { vi } from 'vitest';
import { obey } from '../../src/cli/commands';

/** Gives what the built command would, without the cost of starting Node and warming it up. */
export async function warpath(...args) {
  const said = { stdout: '', stderr: '' };
  const spies = Object.keys(said).map((stream) =>
    vi.spyOn(process[stream], 'write').mockImplementation((text) => (said[stream] += text)),
  );
  try {
    await obey(args);
    return { ...said, status: process.exitCode ?? 0 };
  } finally {
    process.exitCode = undefined;
    for (const spy of spies) spy.mockRestore();
  }
}
