import { once } from 'node:events';
import { createServer } from 'node:http';

/** A tracker's server, on loopback under another name. Nothing is cached, so every use is counted. */
export async function startThirdParty() {
  const requests = [];
  const scripts = new Map();
  const url = () => `http://localhost:${server.address().port}`;
  /** As trackers do, this counts a page that comes back from the back-forward cache as a view. */
  const reportReturn = (name) =>
    `addEventListener('pageshow', (event) => event.persisted && fetch('${url()}/returned-${name}'));`;
  const server = createServer(async (request, response) => {
    requests.push(request.url);
    const script = await scripts.get(request.url);
    response.writeHead(200, {
      'Content-Type': script ? 'text/javascript' : 'text/html',
      'Cache-Control': 'no-store',
      'Access-Control-Allow-Origin': '*',
    });
    const frame = `parent.postMessage(location.pathname, '*'); ${reportReturn('frame')}`;
    response.end(script ?? `<script>${frame}</script>`);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  return {
    url: url(),
    reportReturn,
    requests,
    /** `source` may be a promise, for a script that is slow to arrive. Other paths are frames. */
    putScript: (path, source) => void scripts.set(path, source),
    stop() {
      server.closeAllConnections();
      server.close();
    },
  };
}
