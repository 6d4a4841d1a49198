import { OPTIONAL_CATEGORIES } from '#contract/consent';
import { capitalize } from '#contract/sentences';
import type { GatedCookies } from '#contract/site-banner';
import { currentSettings, declaredServices, isGranted } from './consent-store';
import { readCookies } from './shared-choice';

/** `patterns` are names separated by spaces or commas, in which `*` is a wildcard. */
export function isAmong(patterns: string[], name: string): boolean {
  const source = patterns
    .join(' ')
    .replace(/[^\w\s,*]/g, '\\$&')
    .replace(/\*/g, '.*')
    .replace(/[\s,]+/g, '|');
  return !!name && RegExp(`^(${source})$`).test(name);
}

/** The names of a service's cookies that this page can have. */
function cookiesHere({ cookies, domainCookies = [] }: GatedCookies): string[] {
  const here = domainCookies.filter(({ domain }) => `.${location.hostname}`.endsWith(`.${domain}`));
  return [...cookies, ...here.map(({ name }) => name)];
}

/** A script cannot see a cookie's domain or path, so every one that covers this page is tried. */
function removeCookie(name: string): void {
  const labels = location.hostname.split('.');
  // The last round has an empty domain, which means this host alone.
  do {
    for (let path = location.pathname; path; path = path.replace(/(\/|[^/]+)$/, '')) {
      const expired = `${name}=;max-age=0;path=${path};domain=${labels.join('.')}`;
      for (const flags of ['', ';secure', ';secure;partitioned']) {
        document.cookie = expired + flags;
      }
    }
  } while (labels.shift());
}

/** Removes the cookies of refused categories, and of services that are refused or were dropped. */
export function clearRefusedCookies(): void {
  const settings = currentSettings();
  const services = declaredServices();
  const refused = OPTIONAL_CATEGORIES.filter((name) => !isGranted(name));
  const listed = [
    ...refused.map((name) => settings[`clear${capitalize(name)}`] ?? ''),
    ...[...services, ...(settings.published?.dropped ?? [])].flatMap(cookiesHere),
  ];
  // Two services may share a cookie, which stays while either is granted.
  const kept = services
    .filter(({ id, category }) => isGranted(id) || category === 'necessary')
    .flatMap(cookiesHere);
  for (const cookie of readCookies()) {
    const [name = ''] = cookie.split('=');
    if (isAmong(listed, name) && !isAmong(kept, name)) removeCookie(name);
  }
}
