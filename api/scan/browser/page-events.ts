// The browser's forms of a request, a stack and a cookie, read into ours.
import { parseSetCookie } from 'cookie';
import type { Cookie } from 'playwright-core';
import type { CookieType, RequestType } from '#contract/scan';
import { DAY, SECOND } from '#platform/time';
import { hostOf, withoutFragment } from '../addresses';
import type { Initiator, PageEvent, StackFrame } from '../evidence/page-record';

const REQUEST_TYPES: Record<string, RequestType> = {
  Document: 'frame',
  Script: 'script',
  Stylesheet: 'stylesheet',
  Image: 'image',
  Font: 'font',
  Media: 'media',
  XHR: 'fetch',
  Fetch: 'fetch',
  EventSource: 'fetch',
  Ping: 'beacon',
};

/** A page can make an address of megabytes. */
const MAX_ADDRESS_LENGTH = 4000;

export const requestType = (browserType = ''): RequestType => REQUEST_TYPES[browserType] ?? 'other';

/** A copy, since a slice would keep the whole text in memory. */
export const bounded = (address: string): string =>
  address.length > MAX_ADDRESS_LENGTH
    ? structuredClone(address.slice(0, MAX_ADDRESS_LENGTH))
    : address;

export function requestTo(type: RequestType, url: string, initiator: Initiator): PageEvent {
  return {
    kind: 'request',
    type,
    name: bounded(url),
    host: hostOf(url),
    at: new Date(),
    initiator,
  };
}

interface BrowserStack {
  callFrames: { url: string; lineNumber: number; columnNumber: number }[];
  parent?: BrowserStack;
}

export function stacksOf(stack?: BrowserStack): StackFrame[][] {
  if (!stack) return [];
  const frames = stack.callFrames.slice(0, 30).map(({ url, lineNumber, columnNumber }) => ({
    url: bounded(withoutFragment(url)),
    line: lineNumber + 1,
    column: columnNumber + 1,
  }));
  return [frames, ...stacksOf(stack.parent)];
}

/** From the text of `Error.stack`. */
export function readStack(text: string): StackFrame[] {
  const places = text.matchAll(/[ (](https?:\/\/\S+?):(\d+):(\d+)\)?$/gm);
  return [...places].map(([, url = '', line, column]) => ({
    url: withoutFragment(url),
    line: Number(line),
    column: Number(column),
  }));
}

/** The addresses in a `Link` header, each with whether it only asks for a connection. */
export function readLinkHeader(
  header: string,
  base: string,
): { url: string; isPreconnect: boolean }[] {
  return [...header.matchAll(/<([^>]*)>([^<]*)/g)].flatMap(([, address = '', parameters = '']) => {
    const url = URL.parse(address, base)?.href;
    return url ? { url, isPreconnect: /rel=["']?[^;,]*preconnect/i.test(parameters) } : [];
  });
}

export interface SeenCookie {
  pageEvent: PageEvent;
  value: string;
}

export function storedCookie({ name, value, domain, expires, httpOnly }: Cookie): SeenCookie {
  const days = expires < 0 ? 0 : (expires * SECOND - Date.now()) / DAY;
  const host = domain.replace(/^\./, '');
  return {
    value,
    pageEvent: {
      kind: 'cookie',
      type: 'stored-cookie',
      name,
      host,
      at: new Date(),
      days,
      httpOnly,
    },
  };
}

/** An offer counts, because this browser refuses some cookies that others keep. A removal does not. */
export function offeredCookie(
  line: string,
  from: { type: CookieType; host: string; initiator: Initiator; at: Date },
): SeenCookie | undefined {
  const {
    name,
    value = '',
    domain,
    maxAge,
    expires,
    httpOnly,
  } = parseSetCookie(line, { decode: String });
  const lastsMs =
    maxAge === undefined ? expires && expires.getTime() - from.at.getTime() : maxAge * SECOND;
  const host = domain?.replace(/^\./, '').toLowerCase() || from.host;
  const isRemoval = lastsMs !== undefined && lastsMs <= 0;
  if (isRemoval || !`.${from.host}`.endsWith(`.${host}`)) return undefined;
  return {
    value,
    pageEvent: { ...from, kind: 'cookie', name, host, days: (lastsMs ?? 0) / DAY, httpOnly },
  };
}
