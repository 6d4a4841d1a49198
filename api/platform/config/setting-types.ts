import { bech32 } from '@scure/base';
import * as z from 'zod/mini';
import { isEmailAddress } from '#contract/contact-schema';
import { inSixDigits } from '#contract/contrast';
import { LANGUAGES } from '#contract/language';
import { cleanAddress } from '#contract/typed-text';

export interface Mailbox {
  name: string;
  address: string;
}

/** A schema for one environment variable. Its error says what was expected, never the value. */
export type Setting<Value> = z.ZodMiniType<Value, string>;

export function setting<Value>(
  expected: string,
  parse: (text: string) => Value | undefined,
): Setting<Value> {
  return z.pipe(
    z.string(),
    z.transform((text, context) => {
      const value = parse(text);
      if (value !== undefined) return value;
      context.issues.push({ code: 'custom', message: expected, input: text });
      return z.NEVER;
    }),
  );
}

export function matching(expected: string, pattern: RegExp): Setting<string> {
  return setting(expected, (text) => (pattern.test(text) ? text : undefined));
}

export function oneOf<const Value extends string>(values: Value[]): Setting<Value> {
  return setting(values.join(' or '), (text) => values.find((value) => value === text));
}

export function wholeNumber(min: number, max: number): Setting<number> {
  return setting(`a whole number from ${min} to ${max}`, (text) =>
    /^\d+$/.test(text) && Number(text) >= min && Number(text) <= max ? Number(text) : undefined,
  );
}

function parseUrl(text: string, scheme: RegExp): URL | undefined {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  return url?.hostname && scheme.test(url.protocol) ? url : undefined;
}

const HTTP = /^https?:$/;

export const line = matching('one line of text', /^[^\p{Cc}]+$/u);

/** Gives `#rrggbb`. */
export const hexColour = setting('a hex colour of 3 or 6 digits, like #0b6b5d', (text) => {
  const digits = /^#?([\da-f]{3}|[\da-f]{6})$/i.exec(text)?.[1];
  return digits && inSixDigits(`#${digits.toLowerCase()}`);
});

export const emailAddress = setting('an e-mail address', (text) => {
  const address = cleanAddress(text);
  return isEmailAddress(address) ? address : undefined;
});

export const httpUrl = setting('an http(s) address', (text) => parseUrl(text, HTTP)?.href);

export const LOOPBACK_HOST = /^(localhost|127(\.\d+){3}|\[::1\])$/i;

/** For an address that is sent a secret. */
export const httpsUrl = setting('an https address', (text) => {
  const url = parseUrl(text, HTTP);
  return url && (url.protocol === 'https:' || LOOPBACK_HOST.test(url.hostname))
    ? url.href
    : undefined;
});

/** Its checksum catches a typo, which would make backups that nobody can open. */
export const agePublicKey = setting(
  'an age public key, which begins with age1. Never put the private key on the server',
  (text) => {
    const { prefix, words = [] } = bech32.decodeUnsafe(text, false) ?? {};
    const isKey = (prefix === 'age' && words.length === 52) || prefix === 'age1pq';
    return isKey ? text.toLowerCase() : undefined;
  },
);

export const siteOrigin = setting(
  'an http(s) address with no path, like https://example.com',
  (text) => {
    const url = parseUrl(text, HTTP);
    return url && url.href === `${url.origin}/` ? url.origin : undefined;
  },
);

export const folderUrl = setting(
  'a path like /widgets/ or an http(s) address of a folder',
  (text) => {
    const address = /^\/(?!\/)[\w./~%-]*$/.test(text) ? text : parseUrl(text, HTTP)?.href;
    if (!address || /[?#]/.test(address)) return undefined;
    return address.replace(/(\/remoteEntry\.js|\/)?$/, '/');
  },
);

export const siteLanguages = setting(
  `pl or ${LANGUAGES.join()}; Polish cannot be left out`,
  (text) => {
    const named = new Set(
      text
        .toLowerCase()
        .split(/[\s,;]+/)
        .filter(Boolean),
    );
    const known = LANGUAGES.filter((lang) => named.has(lang));
    return known.length === named.size && named.has('pl') ? known : undefined;
  },
);

export const smtpUrl = setting(
  'an address like smtps://user:password@host:465, with special characters percent-encoded',
  (text) => {
    const url = parseUrl(text, /^smtps?:$/);
    return url && !url.hash && url.pathname.length <= 1 ? text : undefined;
  },
);

function parseMailbox(text: string): Mailbox | undefined {
  const typed = cleanAddress(text);
  const [, name = '', address = typed] = /^"?(.*?)"?\s*<(.+)>$/.exec(typed) ?? [];
  return /^[^\s@<>,;"]+@[^\s@<>,;"]+$/.test(address) ? { name, address } : undefined;
}

export const mailbox = setting('one address, like Reduta <kontakt@example.com>', parseMailbox);

export const mailboxes = setting('e-mail addresses separated by commas', (text) => {
  const list = (text.match(/("[^"]*"|[^,;])+/g) ?? []).map(parseMailbox);
  return list.length > 0 && list.every((entry) => entry !== undefined) ? list : undefined;
});
