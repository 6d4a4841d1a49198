import type { Middleware } from 'koa';
import { createHash } from 'node:crypto';
import type { SiteRenderer } from '#contract/site';
import type { HeaderMap } from './resource';

const NO_SNIFFING = { 'X-Content-Type-Options': 'nosniff' };

const API_HEADERS: HeaderMap = {
  ...NO_SNIFFING,
  'Content-Security-Policy': "default-src 'none'; frame-ancestors 'none'",
  'Cache-Control': 'no-store',
};

/** For answers that are data, not documents. */
export const securityHeaders: Middleware = (ctx, next) => {
  ctx.set(API_HEADERS);
  return next();
};

/** On every file and page. Browsers ignore HSTS over plain HTTP. */
export function transportHeaders(publicUrl: string): HeaderMap {
  if (!publicUrl.startsWith('https:')) return NO_SNIFFING;
  return { ...NO_SNIFFING, 'Strict-Transport-Security': 'max-age=31536000; includeSubDomains' };
}

/** Widget files load on other people's pages, as modules and under their embedder policy. */
export const CROSS_ORIGIN_HEADERS: HeaderMap = {
  'Access-Control-Allow-Origin': '*',
  'Cross-Origin-Resource-Policy': 'cross-origin',
};

interface DocumentPolicy {
  publicUrl: string;
  inline?: SiteRenderer['inline'];
  /** Where the remote lives, if that may be another origin. */
  widgetsUrl?: string;
  /** The panel frames its own preview page. */
  framedBySelf?: boolean;
  /** Other origins, or patterns, that may frame the page. */
  framedBy?: string[];
}

const hashSource = (text: string): string =>
  `'sha256-${createHash('sha256').update(text).digest('base64')}'`;

export function documentHeaders(policy: DocumentPolicy): HeaderMap {
  const {
    inline = { scripts: [], styles: [] },
    widgetsUrl = '',
    framedBySelf,
    framedBy = [],
  } = policy;
  const remote = URL.canParse(widgetsUrl) ? [new URL(widgetsUrl).origin] : [];
  const directives = [
    ['default-src', "'self'"],
    ['script-src', "'self'", ...remote, ...inline.scripts.map(hashSource)],
    ['style-src', "'self'", ...inline.styles.map(hashSource)],
    ['object-src', "'none'"],
    ['base-uri', "'none'"],
    ['form-action', "'self'"],
    ['frame-ancestors', framedBySelf ? "'self'" : framedBy.join(' ') || "'none'"],
    ['require-trusted-types-for', "'script'"],
  ];
  return {
    ...transportHeaders(policy.publicUrl),
    'Content-Security-Policy': directives.map((words) => words.join(' ')).join('; '),
    'X-Frame-Options': framedBySelf ? 'SAMEORIGIN' : 'DENY',
    // Not `no-referrer`: with it a native form post carries `Origin: null`.
    'Referrer-Policy': 'strict-origin-when-cross-origin',
    'Cross-Origin-Opener-Policy': 'same-origin',
    'Cross-Origin-Resource-Policy': 'same-origin',
    'Permissions-Policy': 'camera=(), microphone=(), geolocation=(), payment=(), usb=()',
  };
}

/** For a page that is made to be opened from a partner's site, or framed by it. */
export function partnerDocumentHeaders(
  publicUrl: string,
  styles: string[],
  origins: string[],
): HeaderMap {
  const headers = documentHeaders({
    publicUrl,
    inline: { scripts: [], styles },
    framedBy: origins,
  });
  // The first cannot name origins. With the second, a link in a sandboxed frame would not open.
  delete headers['X-Frame-Options'];
  delete headers['Cross-Origin-Opener-Policy'];
  return {
    ...headers,
    'Cross-Origin-Resource-Policy': 'cross-origin',
    'Cache-Control': 'no-store',
    'X-Robots-Tag': 'noindex',
  };
}
