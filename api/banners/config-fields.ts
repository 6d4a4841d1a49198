// The kinds of value that a banner's configuration holds, each cleaned as people type it.
import { domainToASCII } from 'node:url';
import * as z from 'zod/mini';
import { TEXT_MARKS, type SiteTextName } from '#contract/site-banner-texts';
import { cleanAddress, cleanLine, countVisible } from '#contract/typed-text';
import type { ConfigMessages } from './config-messages';
import { isInEea, toCountry } from './countries';

type Text = z.ZodMiniType<string>;

/** Not `1.095`, which may mean a thousand. */
const NUMBER = /^\d+(\.\d\d?)?$/;
const HOST = /^[a-z\d_-]+(\.[a-z\d_-]+)*$/;
/** What RFC 6265 allows in a name. A wildcard alone would take the site's login with it. */
const COOKIE_NAME = /^(?!.?\*)[\w!#$%&'*+.^`|~:[\]-]+$/;

/** A host as a browser has it, from however it was typed, or else empty. */
function toHost(typed: string): string {
  const host = domainToASCII(typed.replace(/^\*?\./, '').replace(/\.$/, ''));
  return HOST.test(host) ? host : '';
}

export function toHostWithPath(typed: string): string {
  const [name = '', ...path] = typed.replace(/^https?:\/\/|\/+\*?$/gi, '').split('/');
  const host = toHost(name);
  const whole = [host, ...path].join('/');
  return host && !/[\s?#]/.test(typed) && !whole.includes('*') ? whole : '';
}

function toDomain(typed: string): string {
  const host = toHostWithPath(typed);
  return host.includes('/') ? '' : host;
}

/** Cookiebot's lists, which people copy, have `#` for the wildcard. */
export const toCookieName = (typed: string): string | undefined =>
  COOKIE_NAME.exec(typed.replaceAll('#', '*'))?.[0];

function toWebAddress(typed: string): string {
  const url = /^https?:\/\/[^/\s]\S*$/i.test(typed) ? URL.parse(typed) : null;
  return url && !url.username && !url.password ? url.href : '';
}

/** Where nothing is filled in, braces are plain text, unless they hold another text's mark. */
function wrongMark(text: string, known: string[]): string | undefined {
  const isWrong = (mark: string) =>
    known.length > 0 ? !known.includes(mark) : Object.values(TEXT_MARKS).flat().includes(mark);
  return text.match(/{[^{}]{1,40}}/g)?.find(isWrong);
}

export interface ConfigFields {
  /** May be empty. */
  anyText: (max: number) => Text;
  text: (max: number) => Text;
  siteText: (name: SiteTextName) => Text;
  oneOf: <Value extends string>(values: readonly Value[]) => z.ZodMiniType<Value>;
  list: <Item>(item: z.ZodMiniType<Item>, max: number) => z.ZodMiniType<Item[]>;
  number: (number: z.ZodMiniType<number, number>) => z.ZodMiniType<number>;
  url: Text;
  colour: Text;
  id: Text;
  domain: Text;
  host: Text;
  cookieName: Text;
  countries: z.ZodMiniType<string[]>;
}

export function configFields(say: ConfigMessages): ConfigFields {
  const anyText = (max: number) =>
    z.string().check(z.overwrite(cleanLine), z.maxLength(max, say.tooLong(max)));
  const text = (max: number) =>
    anyText(max).check(z.refine((line) => countVisible(line) > 0, say.required));
  /** `read` gives the value in its one spelling, or nothing for one that is wrong. */
  const spelled = (read: (typed: string) => string | undefined, message: string, max = 200) =>
    text(max).check(
      z.overwrite((typed) => read(cleanAddress(typed)) ?? ''),
      z.minLength(1, message),
    );
  const respelled = <Value>(respell: (typed: string) => unknown, value: z.ZodMiniType<Value>) =>
    z.pipe(
      z.transform((typed: unknown) => (typeof typed === 'string' ? respell(typed.trim()) : typed)),
      value,
    );
  /** Counted first, so that a list of thousands has one fault. */
  const list: ConfigFields['list'] = (item, max) =>
    z.pipe(z.array(z.unknown()).check(z.maxLength(max, say.tooMany(max))), z.array(item));
  const country = spelled(
    (typed) => (/^other$/i.test(typed) ? 'other' : toCountry(typed)),
    say.country,
  ).check(z.refine((code) => !isInEea(code), say.insideEea));

  return {
    anyText,
    text,
    siteText: (name) =>
      anyText(1500).check(
        z.superRefine((typed, context) => {
          const known = TEXT_MARKS[name] ?? [];
          const mark = wrongMark(typed, known);
          if (mark) context.addIssue(say.unknownMark(mark, known));
        }),
      ),
    oneOf: (values) => respelled((typed) => typed.toLowerCase(), z.enum(values, say.oneOf(values))),
    list,
    number: (number) => respelled((typed) => (NUMBER.test(typed) ? Number(typed) : typed), number),
    url: spelled(toWebAddress, say.url, 500),
    colour: spelled((typed) => /^#([\da-f]{3}){1,2}$/.exec(typed.toLowerCase())?.[0], say.colour),
    id: spelled((typed) => /^[a-z\d][a-z\d-]{1,39}$/.exec(typed.toLowerCase())?.[0], say.id),
    domain: spelled(toDomain, say.domain),
    host: spelled(toHostWithPath, say.host),
    cookieName: spelled(toCookieName, say.cookie),
    countries: list(country, 20).check(z.overwrite((codes) => [...new Set(codes)])),
  };
}
