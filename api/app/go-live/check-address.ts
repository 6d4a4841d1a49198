import { once } from 'node:events';
import { connect } from 'node:tls';
import { localAddress, type Config } from '#platform/config/config';
import { errorCode } from '#platform/operator-error';
import { SECOND } from '#platform/time';
import { findingsOn, type Finding } from './finding';

const onAddress = findingsOn('Address');

/** Some networks do not let a server reach its own public address, so these alone prove nothing. */
const NO_ROUTE = /^(ETIMEDOUT|UND_ERR_CONNECT_TIMEOUT|EAI_AGAIN|E(HOST|NET)UNREACH)$/;

/** Asks as a visitor would. Resolves to what went wrong, as a code. */
export async function tryAddress(origin: string): Promise<string | undefined> {
  try {
    const signal = AbortSignal.timeout(5 * SECOND);
    const response = await fetch(`${origin}/healthz`, { signal, redirect: 'manual' });
    const isOurs = (await response.text()) === '{"status":"ok"}';
    if (!response.ok) return `HTTP ${response.status}`;
    return isOurs ? undefined : 'another site answers';
  } catch (error) {
    return String(errorCode((error as Error).cause) ?? 'ETIMEDOUT');
  }
}

/** What can be tried without leaving the machine: the server, and the certificate of a local proxy. */
async function tryLocally(config: Config): Promise<string | undefined> {
  if (await tryAddress(`http://${localAddress(config)}`)) return 'the server is not running';
  const { hostname, port } = new URL(config.publicUrl);
  const socket = connect({ host: '127.0.0.1', port: Number(port || 443), servername: hostname });
  const signal = AbortSignal.timeout(5 * SECOND);
  const fault = await once(socket, 'secureConnect', { signal }).then(() => undefined, errorCode);
  socket.destroy();
  if (fault !== 'ECONNREFUSED') return fault ? 'its proxy has no valid certificate' : undefined;
  // A proxy on another machine needs TRUST_PROXY.
  return config.trustProxy ? undefined : 'no proxy is running';
}

export async function checkAddress(config: Config): Promise<Finding> {
  const { publicUrl, trustProxy } = config;
  if (!publicUrl.startsWith('https:')) {
    return onAddress('fail', `PUBLIC_URL is ${publicUrl}; a live site needs https`);
  }
  const fault = await tryAddress(publicUrl);
  const cause = fault && NO_ROUTE.test(fault) ? await tryLocally(config) : fault;
  if (fault && !cause) {
    return onAddress(
      'warn',
      `${publicUrl} cannot be reached from this machine (${fault}). Open it in a browser, from elsewhere.`,
    );
  }
  if (fault) {
    return onAddress(
      'fail',
      `${publicUrl} does not serve this site (${cause}). Check that the server and its proxy run, that the domain points here, and that ports 80 and 443 are open.`,
    );
  }
  return trustProxy === 0
    ? onAddress('warn', 'https means a proxy, but TRUST_PROXY is 0: visitors share one rate limit')
    : onAddress('ok', `${publicUrl} answers with a valid certificate`);
}
