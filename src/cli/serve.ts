import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { InputError } from '../lib/core/errors.js';
import { warn } from './messages.js';
import { parseOptions, wholeNumber } from './options.js';

const LOCALHOST = '127.0.0.1';
const USUAL_PORT = 4173;

/** Each page is one file with all that it needs, so nothing else is served. */
async function respond(
  request: IncomingMessage,
  response: ServerResponse,
  build: URL,
): Promise<void> {
  if (request.method !== 'GET' && request.method !== 'HEAD') {
    return void response.writeHead(405, { allow: 'GET, HEAD' }).end();
  }
  const match = /^\/([a-z-]+\.html)?(\?|$)/.exec(request.url ?? '');
  const page =
    match && (await readFile(new URL(match[1] ?? 'index.html', build)).catch(() => null));
  if (!page) return void response.writeHead(404).end('Not found');
  response
    .writeHead(200, {
      'content-type': 'text/html; charset=utf-8',
      'content-length': page.length,
      'cache-control': 'no-cache',
      'x-content-type-options': 'nosniff',
      // A page's own policy cannot forbid framing.
      'content-security-policy': "frame-ancestors 'none'",
    })
    .end(page);
}

/** False if another program has the port. */
async function listen(server: Server, port: number): Promise<boolean> {
  try {
    await once(server.listen(port, LOCALHOST), 'listening');
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EADDRINUSE') return false;
    throw error;
  }
}

export async function serveCommand(args: string[], build: URL): Promise<void> {
  const { values, positionals } = parseOptions(args, { port: { type: 'string' } });
  if (positionals.length > 0) throw new InputError('serve takes only --port N.');
  if (!existsSync(new URL('index.html', build)))
    throw new InputError('The app is not built. Run npm run build.');
  const port = values.port ? wholeNumber('--port', values.port, 65_535) : USUAL_PORT;
  const server = createServer((request, response) => respond(request, response, build));
  if (!(await listen(server, port))) {
    if (values.port) throw new InputError(`Port ${port} is in use. Choose another --port.`);
    warn(
      `Port ${port} is in use. The browser keeps saved runs by address, so those saved there will not show here.`,
    );
    await listen(server, 0);
  }
  console.log(`The app is at http://localhost:${(server.address() as AddressInfo).port}/`);
}
