import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { Webhook } from 'standardwebhooks';

/** A real HTTP receiver that verifies signatures with the Standard Webhooks library. */
export async function startWebhookReceiver() {
  const secret = `whsec_${randomBytes(32).toString('base64')}`;
  const requests = [];
  const events = [];
  const faults: { hang?: boolean; status?: number; retryAfter?: string } = {};

  const server = createServer(async (request, response) => {
    try {
      const event = new Webhook(secret).verify(await buffer(request), request.headers);
      requests.push({ url: request.url, headers: request.headers });
      if (faults.hang) return;
      if (!faults.status) events.push(event);
      if (faults.retryAfter) response.setHeader('Retry-After', faults.retryAfter);
      response.writeHead(faults.status ?? 204, { Location: '/elsewhere' }).end();
    } catch {
      response.writeHead(401).end();
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  return {
    env: { WEBHOOK_URL: `http://127.0.0.1:${server.address().port}/hook`, WEBHOOK_SECRET: secret },
    requests,
    events,
    faults,
    stop: () => server.close().closeAllConnections(),
  };
}
