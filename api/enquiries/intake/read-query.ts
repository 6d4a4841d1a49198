import { unescape } from 'node:querystring';
import type { Context } from 'koa';
import { toLanguage, type Language } from '#contract/language';
import type { EnquirySource } from '#contract/stored-enquiry';
import { cleanLine } from '#contract/typed-text';
import { MAX_TAG_LENGTH, UTM_PARAMETERS, utmOf, type Utm } from '#contract/utm';

const TAGS = ['reference', ...UTM_PARAMETERS] as const;

export interface ContactOrigin {
  lang: Language;
  page: string | null;
  campaign: string | null;
  tags: Pick<EnquirySource, (typeof TAGS)[number]>;
  /** The partner whose hosted form this is. */
  hosted?: string;
  attempt?: string;
  prefilled: boolean;
}

function firstLine(value: string | string[] | undefined, maxLength: number): string {
  const text = Array.isArray(value) ? value[0] : value;
  return text ? cleanLine(text.slice(0, maxLength)) : '';
}

/** A fault in the query is the page's and not the visitor's, so it is dropped, never refused. */
export function readQuery({ query }: Context): ContactOrigin {
  // A page's own query may hold personal data.
  const path = firstLine(query.page, 500).replace(/[?#].*/, '');
  // People read it, so `/us%C5%82ugi` is kept as `/usługi`.
  const page = cleanLine(unescape(path));
  const tags = TAGS.map((name) => [name, firstLine(query[name], MAX_TAG_LENGTH)] as const);
  return {
    lang: toLanguage(query.lang),
    page: page.startsWith('/') ? page : null,
    campaign: firstLine(query.campaign, 100) || null,
    tags: Object.fromEntries(tags.filter(([, value]) => value)),
    hosted: firstLine(query.hosted, MAX_TAG_LENGTH) || undefined,
    prefilled: query.prefilled === '1',
    attempt: firstLine(query.attempt, MAX_TAG_LENGTH) || undefined,
  };
}

export function referrerTags(ctx: Context): Utm {
  const tags = Object.entries(utmOf(ctx.get('Referer')) ?? {});
  return Object.fromEntries(tags.map(([name, value]) => [name, cleanLine(value)]));
}
