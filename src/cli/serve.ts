import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import send from 'send';
import { messageOf, Refusal } from '../engine';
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

/** Each file is looked for when it is asked for, because a rebuild may replace any of them. */
function answer(request: IncomingMessage, response: ServerResponse): void {
  if (request.method !== 'GET' && request.method !== 'HEAD') {
    response.writeHead(405, { Allow: 'GET, HEAD' }).end();
    return;
  }
  response.setHeader('X-Content-Type-Options', 'nosniff');
  const [path = ''] = (request.url ?? '').split('?');
  if (path.startsWith('//')) return notFound(response);
  // An asset's name changes with its contents.
  const caching = path.startsWith('/assets/') ? 'max-age=31536000, immutable' : 'no-cache';
  send(request, path, { root: APP })
    .on('headers', () => response.setHeader('Cache-Control', caching))
    .on('error', () => notFound(response))
    .on('directory', () => notFound(response))
    .pipe(response);
}

function notFound(response: ServerResponse): void {
  if (response.headersSent) response.destroy();
  else response.writeHead(404, { 'Content-Length': 0, 'Cache-Control': 'no-cache' }).end();
}

export async function serve(args: string[]): Promise<void> {
  const { values } = readOptions({ args, options: { port: { type: 'string' } } });
  const port = values.port === undefined ? DEFAULT_PORT : readWhole('--port', values.port, 65_535);
  if (!existsSync(APP)) throw new Refusal('The app is not built. Run npm run build.');

  const server = createServer(answer);
  try {
    await once(server.listen(port, HOST), 'listening');
  } catch (error) {
    throw new Refusal(whyNotListening(error, port));
  }
  print([`Warpath is at http://${HOST}:${(server.address() as AddressInfo).port}/`]);
}
