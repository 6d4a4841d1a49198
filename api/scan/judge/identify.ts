// Names what was seen: by the site's banner, then our catalogue, then third-party-web. It never guesses.
import thirdPartyWeb from 'third-party-web/nostats-subset.js';
import type { ConsentCategory } from '#contract/consent';
import { serviceAt, type ConsentService } from '#contract/consent-services';
import { hostOf } from '../addresses';
import type { Observation } from '../evidence/evidence-log';
import type { OwnScripts } from '../evidence/own-scripts';

export interface Identity {
  /** The `service` of a finding. */
  id: string;
  name: string;
  source: 'banner' | 'catalogue' | 'third-party-web';
  category?: ConsentCategory;
  /** third-party-web's own word for it, such as `cdn`. */
  trade?: string;
}

interface Listed extends Identity {
  hosts: string[];
  /** Those on the site's own domain. */
  cookies: string[];
}

/** The trades whose category is plain. */
const CATEGORY_OF_TRADE: Record<string, ConsentCategory> = {
  analytics: 'analytics',
  ad: 'marketing',
  marketing: 'marketing',
  social: 'marketing',
  video: 'marketing',
  'customer-success': 'functional',
};

/** The two banners whose markup ours reads. third-party-web files one as a utility, and lacks the other. */
const OTHER_BANNERS = [
  { id: 'cookiebot', name: 'Cookiebot', hosts: ['cookiebot.com', 'cookiebot.eu'] },
  { id: 'cookieyes', name: 'CookieYes', hosts: ['cookieyes.com', 'cdn-cookieyes.com'] },
];

/** `*` is a wildcard. Compared piece by piece, since the patterns come from the scanned site. */
export function matchesPattern(name: string, pattern: string): boolean {
  const [first = '', ...pieces] = pattern.split('*');
  const last = pieces.pop();
  if (last === undefined) return name === first;
  if (!name.startsWith(first)) return false;
  let position = first.length;
  for (const piece of pieces) {
    const found = name.indexOf(piece, position);
    if (found < 0) return false;
    position = found + piece.length;
  }
  return name.endsWith(last) && position <= name.length - last.length;
}

export class Directory {
  readonly declared: Listed[];
  private readonly catalogued: Listed[];

  constructor(
    catalogue: ConsentService[],
    own: OwnScripts,
    readonly isSiteHost: (host: string) => boolean,
  ) {
    this.declared = (own.published?.services ?? []).map((service) => {
      const name =
        own.serviceNames.get(service.id) ?? catalogue.find(({ id }) => id === service.id)?.name;
      const onSite = service.domainCookies?.filter(({ domain }) => isSiteHost(domain)) ?? [];
      const cookies = [...service.cookies, ...onSite.map((cookie) => cookie.name)];
      return { ...service, cookies, name: name ?? service.id, source: 'banner' };
    });
    this.catalogued = catalogue.map(({ id, name, category, hosts, cookies }) => ({
      id,
      name,
      category,
      hosts,
      source: 'catalogue',
      cookies: cookies.flatMap((cookie) => (cookie.domain ? [] : cookie.name)),
    }));
  }

  declaredAs(id?: string): Identity | undefined {
    return this.declared.find((service) => service.id === id);
  }

  byAddress(address: string): Identity | undefined {
    const url = URL.parse(address);
    if (!url) return undefined;
    const declared = serviceAt(url, this.declared);
    if (declared || this.isSiteHost(url.hostname)) return declared;

    const otherBanner = serviceAt(url, OTHER_BANNERS);
    if (otherBanner) return { ...otherBanner, source: 'catalogue', trade: 'consent-provider' };

    const entity = thirdPartyWeb.getEntity(url.origin);
    // A shared name must not make anything necessary: Cloudflare has analytics too.
    const isNamesake = ({ name, category }: Listed) =>
      name === entity?.name && category !== 'necessary';
    const listed = serviceAt(url, this.catalogued) ?? this.catalogued.find(isNamesake);
    if (listed) return this.declaredAs(listed.id) ?? listed;
    if (!entity) return undefined;
    const { name, category: trade } = entity;
    return { id: name, name, source: 'third-party-web', trade, category: CATEGORY_OF_TRADE[trade] };
  }

  /** Of a cookie or a key on the site's own domain. */
  byName(name: string): Identity | undefined {
    const lists = ({ cookies }: Listed) => cookies.some((pattern) => matchesPattern(name, pattern));
    const listed = this.declared.find(lists) ?? this.catalogued.find(lists);
    return listed && (this.declaredAs(listed.id) ?? listed);
  }

  identify({ kind, name, host, chain: [setter] }: Observation): Identity | undefined {
    if (kind === 'request') return this.byAddress(name);
    const bySetter = setter ? this.byAddress(setter) : undefined;
    if (this.isSiteHost(host)) return this.byName(name) ?? bySetter;
    const isSetByOwner = `.${hostOf(setter ?? '')}`.endsWith(`.${host}`);
    return (isSetByOwner ? bySetter : undefined) ?? this.byAddress(`https://${host}/`);
  }
}
