import { isIPv4 } from 'node:net';
import ipaddr from 'ipaddr.js';
import type { Context } from 'koa';

/** Who a rate limit counts: an IPv4 address, or the /64 that one IPv6 subscriber holds. */
export function clientKey(ctx: Pick<Context, 'ip'>): string {
  if (isIPv4(ctx.ip)) return ctx.ip;
  // Some proxies forward the client's port too.
  const address = ctx.ip.replace(/^\[(.*)\](:\d+)?$|^([\d.]+):\d+$/, '$1$3');
  if (!ipaddr.isValid(address)) return 'unknown';
  const parsed = ipaddr.process(address);
  return parsed instanceof ipaddr.IPv6 ? parsed.parts.slice(0, 4).join(':') : parsed.toString();
}
