import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type Koa from 'koa';
import type { Config } from '../config/config';
import { errorCode, OperatorError } from '../operator-error';
import { SECOND } from '../time';
import { LimitedRequest, limitPipelining } from './connection-limits';

const DRAIN_MS = 10 * SECOND;

function explain(error: unknown, { host, port }: Pick<Config, 'host' | 'port'>): OperatorError {
  const code = errorCode(error);
  if (code === 'EADDRINUSE') {
    return new OperatorError(`Port ${port} is already in use. Stop what uses it, or set PORT.`);
  }
  return new OperatorError(
    `Cannot listen on ${host}, port ${port} (${code}). Check HOST and PORT.`,
  );
}

export async function listen(app: Koa, address: Pick<Config, 'host' | 'port'>): Promise<Server> {
  const handle = app.callback();
  const server = createServer(
    {
      IncomingMessage: LimitedRequest,
      headersTimeout: 10 * SECOND,
      // Long enough for a photograph on a slow line. Other bodies have their own deadline.
      requestTimeout: 150 * SECOND,
      connectionsCheckingInterval: 2 * SECOND,
      // Longer than a proxy's minute, so it never sends a request into a closing connection.
      keepAliveTimeout: 65 * SECOND,
    },
    limitPipelining((request, response) => void handle(request, response)),
  );
  try {
    await once(server.listen(address.port, address.host), 'listening');
  } catch (error) {
    throw explain(error, address);
  }
  return server;
}

/** Takes no new connections, and lets requests in flight finish. */
export async function drain(server: Server): Promise<void> {
  const closed = once(server.close(), 'close');
  const closeIdle = setInterval(() => server.closeIdleConnections(), 50);
  const closeAll = setTimeout(() => server.closeAllConnections(), DRAIN_MS);
  await closed;
  clearInterval(closeIdle);
  clearTimeout(closeAll);
}
