import { once } from 'node:events';
import { createServer } from 'node:http';

/** Somebody else's web server, on loopback. It serves whatever a test has put on it. */
export async function startPartnerSite() {
  const files = new Map();
  const requests = [];
  const server = createServer(async (request, response) => {
    const path = request.url.split('?')[0];
    requests.push({ path, method: request.method });
    const file = files.get(path);
    if (!file) return response.writeHead(path === '/favicon.ico' ? 204 : 404).end();
    const type = path.endsWith('.js') ? 'text/javascript' : 'text/html';
    response.writeHead(200, { 'Content-Type': `${type}; charset=utf-8`, ...file.headers });
    response.end(await file.body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  return {
    port: server.address().port,
    /** `body` may be a promise, for a file that is slow to arrive. */
    put: (path, body, headers) => void files.set(path, { body, headers }),
    methods: (wanted) => requests.filter(({ path }) => path === wanted).map(({ method }) => method),
    stop() {
      server.closeAllConnections();
      server.close();
    },
  };
}

export function htmlPage(body, head = '') {
  return `<!doctype html><html lang="pl"><head><meta charset="utf-8"><title>Partner</title>
    <meta name="viewport" content="width=device-width,initial-scale=1">${head}</head>
    <body><main><h1>Strona partnera</h1>${body}</main></body></html>`;
}
