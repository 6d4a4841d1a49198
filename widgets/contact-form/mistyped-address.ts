import { run } from '@zootools/email-spell-checker';

/** Short ones, such as wp.pl, are left out: many firms' own domains are one letter away from them. */
const PROVIDERS = [
  ...['gmail.com', 'outlook.com', 'hotmail.com', 'icloud.com', 'yahoo.com', 'protonmail.com'],
  ...['ymail.com', 'email.com', 'onet.pl', 'onet.eu', 'poczta.onet.pl', 'interia.pl', 'interia.eu'],
  ...['gazeta.pl', 'poczta.fm'],
];

/** Only these endings are corrected. The library's own rule would turn firma.lt into firma.it. */
const withRealEnding = (domain: string): string =>
  domain
    .replace(/\.(ppl|pl[a-z])$/, '.pl')
    .replace(/\.(con|cim|comm|cmo|ocm|vom|xom)$/, '.com')
    // Gmail has no Polish domain, though many expect one.
    .replace(/^gmail\.(com\.)?pl$/, 'gmail.com');

const lettersOf = (text: string): string => [...text].sort().join('');

/** The address that the visitor probably meant, if theirs looks mistyped. */
export function suggestAddress(typed: string): string | undefined {
  const [, name, written = ''] = /^(.+)@([a-z\d.-]+\.[a-z]{2,})$/i.exec(typed.trim()) ?? [];
  if (!name) return undefined;
  const domain = withRealEnding(written.toLowerCase());
  const nearest = (domainThreshold: number) =>
    run({
      email: `a@${domain}`,
      domains: PROVIDERS,
      domainThreshold,
      secondLevelDomains: [],
      topLevelDomains: [],
    })?.domain;
  // Two changes are a slip only if they swap letters. Otherwise inea.pl would become onet.pl.
  const swapped = lettersOf(nearest(2) ?? '') === lettersOf(domain) ? nearest(2) : undefined;
  const meant = nearest(1.5) ?? swapped ?? domain;
  return meant === written.toLowerCase() ? undefined : `${name}@${meant}`;
}
