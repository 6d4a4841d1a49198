import type { Config } from '#platform/config/config';
import { errorCode } from '#platform/operator-error';
import { SECOND } from '#platform/time';
import { findingsOn, type Finding } from './finding';

const onAddress = findingsOn('Address');

/** Some networks do not let a server reach its own public address, so these prove nothing. */
const NO_ROUTE = /^(ETIMEDOUT|UND_ERR_CONNECT_TIMEOUT|EAI_AGAIN|ENOTFOUND|E(HOST|NET)UNREACH)$/;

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

export async function checkAddress({ publicUrl, trustProxy }: Config): Promise<Finding> {
  if (!publicUrl.startsWith('https:')) {
    return onAddress('fail', `PUBLIC_URL is ${publicUrl}; a live site needs https`);
  }
  const fault = await tryAddress(publicUrl);
  if (fault && NO_ROUTE.test(fault)) {
    return onAddress(
      'warn',
      `${publicUrl} cannot be reached from this machine (${fault}), so its certificate is untested. Check the domain's DNS, and open it in a browser.`,
    );
  }
  if (fault) {
    return onAddress(
      'fail',
      `${publicUrl} does not serve this site (${fault}). Check that the server and its proxy run, that the domain points here, and that ports 80 and 443 are open.`,
    );
  }
  return trustProxy === 0
    ? onAddress('warn', 'https means a proxy, but TRUST_PROXY is 0: visitors share one rate limit')
    : onAddress('ok', `${publicUrl} answers with a valid certificate`);
}
