import { once } from 'node:events';
import { createServer } from 'node:http';
import { tinyModel } from './tiny-model.js';
import { TINY_BACKWARD, TINY_FORWARD } from './tiny-pack.js';

/**
 * Serves tiny models under opus-mt's names, with a redirect for each file as the hub has.
 * Spanish is whole, French breaks off, German never ends, Hindi is missing and the rest is refused.
 */
export async function mockHub() {
  const models = { 'en-es': tinyModel(TINY_FORWARD), 'es-en': tinyModel(TINY_BACKWARD) };
  const server = createServer((request, response) => {
    response.setHeader('access-control-allow-origin', '*');
    const [, pair, place, file] =
      /^\/Xenova\/opus-mt-([^/]+)\/(resolve\/main|stored)\/(.+)$/.exec(request.url) ?? [];
    if (place === 'resolve/main') {
      return response.writeHead(302, { location: request.url.replace(place, 'stored') }).end();
    }
    if (pair === 'en-fr' || pair === 'en-de') {
      response.writeHead(200, { 'content-length': 1000 });
      return response.write('{', () => pair === 'en-fr' && response.destroy());
    }
    const bytes = models[pair]?.[file];
    response.writeHead(bytes ? 200 : pair === 'en-hi' ? 404 : 403).end(bytes);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    close: () => void server.close().closeAllConnections(),
  };
}
