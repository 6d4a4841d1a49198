import type { Context } from 'koa';
import { toLanguage, type Language } from '../../contract/language';
import { cleanLine } from '../../contract/typed-text';

export interface ContactOrigin {
  lang: Language;
  page: string | null;
  campaign: string | null;
}

function firstLine(value: string | string[] | undefined, maxLength: number): string {
  const text = Array.isArray(value) ? value[0] : value;
  return text ? cleanLine(text.slice(0, maxLength)) : '';
}

/** A fault in the query is the page's and not the visitor's, so it is dropped, never refused. */
export function readQuery({ query }: Context): ContactOrigin {
  // A page's own query may hold personal data.
  const page = firstLine(query.page, 500).replace(/[?#].*/, '');
  return {
    lang: toLanguage(query.lang),
    page: page.startsWith('/') ? page : null,
    campaign: firstLine(query.campaign, 100) || null,
  };
}
