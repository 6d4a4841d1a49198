import { networkInterfaces } from 'node:os';
import { getDomain } from 'tldts';
import { findingsOn, type Finding } from '../../app/go-live/finding';
import { cleanLine } from '#contract/typed-text';
import { OperatorError } from '#platform/operator-error';
import { quickResolver } from '../doctor/check-sender';

const onDomain = findingsOn('Domain');
const DOMAIN = /^(localhost|(?=.{4,253}$)((?!-)[a-z\d-]{1,63}(?<!-)\.)+[a-z][a-z\d-]+)$/;

/** The https origin of a domain, as people type or paste it. */
export function originOf(typed: string): string {
  const address = `https://${cleanLine(typed).replace(/^https?:\/\//i, '')}`;
  const url = URL.canParse(address) ? new URL(address) : undefined;
  if (url) url.hostname = url.hostname.replace(/\.$/, '');
  if (url?.href === `${url?.origin}/` && DOMAIN.test(url.hostname)) return url.origin;
  throw new OperatorError('Expected a domain with no path, like firma.pl.');
}

async function addressesOf(name: string): Promise<string[]> {
  const resolver = quickResolver();
  const answers = await Promise.allSettled([resolver.resolve4(name), resolver.resolve6(name)]);
  return answers.flatMap((answer) => (answer.status === 'fulfilled' ? answer.value : [])).sort();
}

export async function checkDomain(origin: string): Promise<Finding> {
  const { hostname } = new URL(origin);
  const addresses = await addressesOf(hostname);
  if (addresses.length === 0) {
    return onDomain(
      'warn',
      `${hostname} has no address yet. Give it an A record for this server. Caddy keeps asking for the certificate until then.`,
    );
  }
  const own = Object.values(networkInterfaces()).flatMap((list = []) =>
    list.map((one) => one.address),
  );
  const foreign = addresses.filter((address) => !own.includes(address));
  return foreign.length === 0
    ? onDomain('ok', `${hostname} points to this server`)
    : onDomain(
        'warn',
        `${hostname} points to ${foreign.join(', ')}, which this machine does not have. That is right only if your host forwards it here.`,
      );
}

/** The same name with or without www, if it points to the same server. */
export async function findAlias(origin: string): Promise<string | undefined> {
  const { hostname, port } = new URL(origin);
  const bare = hostname.replace(/^www\./, '');
  if (port || getDomain(hostname) !== bare) return undefined;
  const alias = hostname === bare ? `www.${bare}` : bare;
  const [own, other] = await Promise.all([addressesOf(hostname), addressesOf(alias)]);
  return other.length > 0 && other.every((address) => own.includes(address)) ? alias : undefined;
}
