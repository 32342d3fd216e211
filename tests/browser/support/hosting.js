import { once } from 'node:events';
import { copyFile, mkdtemp, readFile, rm } from 'node:fs/promises';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';

export const APP_FILE = new URL('../../../build/index.html', import.meta.url);

/** Serves the app on localhost at `path`, and records every request that reaches it. */
async function serve(path) {
  const html = await readFile(APP_FILE);
  const requests = [];
  const server = createServer((request, response) => {
    requests.push(request.url);
    const found = [path, `${path}index.html`].includes(request.url);
    response.writeHead(found ? 200 : 404, { 'content-type': 'text/html; charset=utf-8' });
    response.end(found ? html : '');
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${server.address().port}${path}`,
    requests,
    close: async () => void server.close().closeAllConnections(),
  };
}

/** The one file, alone in a folder, as on a USB stick. */
async function copyAlone() {
  const folder = await mkdtemp(join(tmpdir(), 'guard-app-'));
  const file = join(folder, 'index.html');
  await copyFile(APP_FILE, file);
  return { url: pathToFileURL(file).href, close: () => rm(folder, { recursive: true }) };
}

/** `hosting` is `served`, `sub-path` or `file`. */
export function host(hosting) {
  return hosting === 'file' ? copyAlone() : serve(hosting === 'served' ? '/' : '/tools/guard/');
}
