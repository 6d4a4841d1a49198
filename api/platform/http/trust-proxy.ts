import ipaddr from 'ipaddr.js';
import type { Middleware } from 'koa';
import type { RecordIncident } from '#contract/alarms';
import type { Config } from '../config/config';

/** No stranger on the internet comes from one of these. */
const INTERNAL = ['loopback', 'private', 'uniqueLocal', 'linkLocal', 'carrierGradeNat'];

const rangeOf = (address: string): string =>
  ipaddr.isValid(address) ? ipaddr.process(address).range() : 'unknown';

/**
 * Without TRUST_PROXY, only a proxy on this machine is believed. Behind one that is not, every
 * visitor has its address and they all share one rate limit, so that raises an alarm.
 */
export function trustProxy(config: Config, recordIncident: RecordIncident): Middleware {
  const isHttps = config.publicUrl.startsWith('https:');

  return async (ctx, next) => {
    const peer = ctx.socket.remoteAddress ?? '';
    const trusted = config.trustProxy ?? (rangeOf(peer) === 'loopback' ? 1 : 0);
    if (trusted === 0) ctx.request.ip = peer;
    const forwarded = ctx.get('X-Forwarded-For').split(',').filter(Boolean).length;
    const isRelayed =
      forwarded > 0 ? forwarded > trusted : Boolean(ctx.get('Forwarded') || ctx.get('X-Real-IP'));
    if (isRelayed && INTERNAL.includes(rangeOf(ctx.ip)))
      recordIncident({ kind: 'untrusted_proxy' });

    await next();

    // Anyone can send those headers from a public address, so there only a staff login counts.
    if (!ctx.state.login || (trusted > 0 && forwarded > 0)) return;
    // We serve no TLS, so under https a browser has passed a proxy even if no header says so.
    if (isRelayed || (isHttps && ctx.get('Sec-Fetch-Site'))) {
      recordIncident({ kind: 'untrusted_proxy' });
    }
  };
}
