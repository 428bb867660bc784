import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';

export const COMMAND = fileURLToPath(new URL('../../dist/cli/warpath.js', import.meta.url));

/** Runs the built command to its end. */
export function warpath(...args) {
  return spawnSync(process.execPath, [COMMAND, ...args], { encoding: 'utf8', timeout: 60_000 });
}

/** Serves the built app on a free port. */
export async function serve(command = COMMAND) {
  const server = spawn(process.execPath, [command, '--port', '0'], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const [said] = await once(server.stdout, 'data');
  return { address: /http\S+/.exec(String(said))[0], stop: () => server.kill() };
}
