import ipaddr from 'ipaddr.js';
import { getDomain } from 'tldts';
import { cleanAddress } from '#contract/typed-text';

const GLOBAL_IPV6 = ipaddr.parseCIDR('2000::/3');

/** False for every range with a special purpose, and for IPv6 that wraps such an IPv4 address. */
export function isPublicAddress(text: string): boolean {
  if (!ipaddr.isValid(text)) return false;
  const address = ipaddr.process(text);
  return address.range() === 'unicast' && (address.kind() === 'ipv4' || address.match(GLOBAL_IPV6));
}

/** The registrable domain. An IP address or `localhost` is a site by itself. */
export function siteOf(host: string): string {
  return getDomain(host, { allowPrivateDomains: true }) ?? host;
}

export const hostOf = (address: string): string => URL.parse(address)?.hostname ?? '';

export const isWebAddress = (address: string): boolean => /^(http|ws)s?:\/\//.test(address);

export const withoutFragment = (address: string): string => address.replace(/#.*/s, '');

/** Without its fragment, unless that is a route of a single-page application. */
export const asPage = (address: string): string =>
  /#!?\/./.test(address) ? address : withoutFragment(address);

/** The address of a page to scan, as people type or paste it. Undefined if it is not one. */
export function readPageAddress(typed: string): URL | undefined {
  const text = cleanAddress(typed);
  const isLocal = /^(([\w.-]+\.)?localhost|127(\.\d+){3}|\[::1\])([:/]|$)/i.test(text);
  const hasScheme = /^[a-z][a-z\d+-]*:(?!\d+(\/|$))/i.test(text);
  // A bare word is a mistake sooner than a host.
  if (!hasScheme && !isLocal && !/^[^/]+[.:]/.test(text)) return undefined;
  const url = URL.parse(hasScheme ? text : `${isLocal ? 'http' : 'https'}://${text}`);
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password) return undefined;
  if (!/^[\w.:[\]-]+$/.test(url.hostname)) return undefined;
  return new URL(asPage(url.href));
}
