import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';
import { messageOf, Refusal } from '../engine/refusal';
import { readOptions, readWhole } from './options';
import { print } from './terminal';

/** Fixed, because a browser keeps a separate library of campaigns for each address. */
export const DEFAULT_PORT = 1763;

const HOST = '127.0.0.1';
const APP = fileURLToPath(new URL('../app/', import.meta.url));

function whyNotListening(error: unknown, port: number): string {
  if ((error as NodeJS.ErrnoException).code !== 'EADDRINUSE') {
    return `Cannot serve on port ${port}: ${messageOf(error)}`;
  }
  return (
    `Port ${port} is taken. If Warpath is already running, open http://${HOST}:${port}/. ` +
    'Otherwise free the port, or choose another with --port: but the browser keeps a separate ' +
    'library for each port, so your campaigns would not be there.'
  );
}

export async function serve(args: string[]): Promise<void> {
  const { values } = readOptions({ args, options: { port: { type: 'string' } } });
  const port = values.port === undefined ? DEFAULT_PORT : readWhole('--port', values.port, 65_535);
  if (!existsSync(APP)) throw new Refusal('The app is not built. Run npm run build.');

  // sirv lists the folder once, and answers only for what is on that list.
  const files = sirv(APP, {
    etag: true,
    setHeaders: (response) => {
      response.setHeader('Cache-Control', 'no-cache');
      response.setHeader('X-Content-Type-Options', 'nosniff');
    },
  });
  const server = createServer((request, response) => {
    if (request.method === 'GET' || request.method === 'HEAD') files(request, response);
    else response.writeHead(405, { Allow: 'GET, HEAD' }).end();
  });
  try {
    await once(server.listen(port, HOST), 'listening');
  } catch (error) {
    throw new Refusal(whyNotListening(error, port));
  }
  print([`Warpath is at http://${HOST}:${(server.address() as AddressInfo).port}/`]);
}
