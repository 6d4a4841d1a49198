import type { ConsentCategory } from './consent';
import type { Language } from './language';

export interface ServiceCookie {
  /** `*` is a wildcard. */
  name: string;
  /** Its lifetime: 0 lasts until the browser closes. Absent when the provider states none. */
  days?: number;
  /** Left out, it is the site's own. On any other, no banner can remove the cookie. */
  domain?: string;
}

/** A tool on a partner's site that visitors are told about, and may allow or refuse alone. */
export interface ConsentService {
  id: string;
  name: string;
  provider: string;
  category: ConsentCategory;
  purpose: Record<Language, string>;
  /** Each covers its subdomains, and may be followed by the start of a path: `google.com/maps`. */
  hosts: string[];
  cookies: ServiceCookie[];
  /**
   * Where data goes outside the EEA, as ISO 3166 codes, with `other` for countries that are not
   * named. Empty when it stays inside, and absent when that is not known.
   */
  transfers?: string[];
  policyUrl?: string;
  /** The Google Consent Mode signals that its tag reads. */
  signals?: string[];
}

export interface CatalogueEntry extends ConsentService {
  /** The provider's own pages for these facts. Cookies also come from the Open Cookie Database. */
  sources: string[];
}

/** The service with the longest host and path that an address begins with. */
export function serviceAt<Service extends { hosts: string[] }>(
  { hostname, pathname }: Pick<URL, 'hostname' | 'pathname'>,
  services: Service[],
): Service | undefined {
  const matches = services.flatMap((service) =>
    service.hosts
      .filter((pattern) => {
        const [host = ''] = pattern.split('/');
        const path = pattern.slice(host.length);
        return `.${hostname}`.endsWith(`.${host}`) && `${pathname}/`.startsWith(`${path}/`);
      })
      .map(({ length }) => ({ service, length })),
  );
  return matches.sort((one, other) => other.length - one.length)[0]?.service;
}
