import { domainToUnicode } from 'node:url';
import { cleanAddress } from '#contract/typed-text';

/** One spelling of an address, whatever its case, accents' encoding or punycode. */
export function emailKey(address: string): string {
  const lower = cleanAddress(address).toLowerCase();
  if (/^[ -~]*$/.test(lower) && !lower.includes('xn--')) return lower;
  const at = lower.lastIndexOf('@') + 1;
  const domain = lower.slice(at);
  return lower.slice(0, at) + (domainToUnicode(domain) || domain);
}
