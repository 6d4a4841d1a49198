import dns from 'node:dns/promises';
import { domainToASCII } from 'node:url';
import { getDomain } from 'tldts';
import { findingsOn, type Finding } from '../../app/go-live/finding';
import type { MailConfig } from '#platform/config/mail';
import { errorCode } from '#platform/operator-error';
import { SECOND } from '#platform/time';

const onSpf = findingsOn('SPF');
const onDmarc = findingsOn('DMARC');

/** What each provider asks its customers to put in their SPF record. */
const INCLUDES: [smtpHost: RegExp, include: string][] = [
  [/\.(office365|outlook)\.com$/i, 'include:spf.protection.outlook.com'],
  [/\.(gmail|google)\.com$/i, 'include:_spf.google.com'],
];

/** It asks the system's servers, but gives up sooner. */
export function quickResolver(): dns.Resolver {
  const resolver = new dns.Resolver({ timeout: SECOND, tries: 2 });
  resolver.setServers(dns.getServers());
  return resolver;
}

async function readRecords(resolver: dns.Resolver, name: string, start: RegExp): Promise<string[]> {
  const records = await resolver.resolveTxt(name).catch((error: unknown) => {
    if (errorCode(error) === dns.NODATA || errorCode(error) === dns.NOTFOUND) return [];
    throw error;
  });
  return records.map((pieces) => pieces.join('')).filter((record) => start.test(record));
}

async function checkSpf(resolver: dns.Resolver, domain: string, host: string): Promise<Finding> {
  const [record, second] = await readRecords(resolver, domain, /^v=spf1( |$)/i);
  const include = INCLUDES.find(([smtpHost]) => smtpHost.test(host))?.[1];
  if (!record) {
    const wanted = include ? `"v=spf1 ${include} ~all"` : 'that your mail provider gives';
    return onSpf(
      'warn',
      `${domain} has none, so mail may go to spam. Add the TXT record ${wanted}`,
    );
  }
  if (second) return onSpf('warn', `${domain} has several, so none counts. Merge them into one.`);
  if (/ \+?all( |$)/i.test(record)) {
    return onSpf('warn', `${domain} lets anyone send in its name. End its record with ~all.`);
  }
  return include && !record.toLowerCase().includes(include)
    ? onSpf('warn', `${domain} has "${record}". Add ${include}, unless another entry brings it in.`)
    : onSpf('ok', `${domain} has "${record}"`);
}

async function checkDmarc(resolver: dns.Resolver, domain: string): Promise<Finding> {
  // A subdomain without a record has that of its organisation.
  for (const owner of new Set([domain, getDomain(domain) ?? domain])) {
    const name = `_dmarc.${owner}`;
    const [record, second] = await readRecords(resolver, name, /^v\s*=\s*DMARC1\s*(;|$)/);
    if (!record) continue;
    if (second) return onDmarc('warn', `${name} has several, so none counts. Keep one.`);
    return /;\s*p\s*=\s*(quarantine|reject)/i.test(record)
      ? onDmarc('ok', `${name} has "${record}"`)
      : onDmarc(
          'warn',
          `${name} has "${record}", which stops no forged mail. Once all the firm's mail passes, set p=quarantine.`,
        );
  }
  return onDmarc(
    'warn',
    `${domain} has none, so mail may go to spam. Start with the TXT record "v=DMARC1; p=none" at _dmarc.${domain}`,
  );
}

/** Never a failure: mail still leaves. DKIM cannot be looked up without its selector. */
export function checkSender(mail: MailConfig, resolver = quickResolver()): Promise<Finding[]> {
  const domain = domainToASCII(mail.from.address.replace(/.*@/, ''));
  const unread = (error: unknown) => `the DNS did not answer for ${domain} (${errorCode(error)})`;
  return Promise.all([
    checkSpf(resolver, domain, new URL(mail.smtpUrl).hostname).catch((error: unknown) =>
      onSpf('warn', unread(error)),
    ),
    checkDmarc(resolver, domain).catch((error: unknown) => onDmarc('warn', unread(error))),
  ]);
}
