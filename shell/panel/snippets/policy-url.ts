import { cleanAddress } from '#contract/typed-text';

/** A name with a dot and perhaps a port, unless it is that of a file, as `polityka.html` is. */
const STARTS_WITH_HOST =
  /^([\p{L}\p{N}-]+\.)+(?!(html?|php|aspx?|pdf)([/?#]|$))[\p{L}\p{N}-]{2,}(:\d+)?([/?#]|$)/iu;

/** What was typed, as a link that works from any page of the partner's site; else undefined. */
export function toPolicyUrl(typed: string): string | undefined {
  const text = cleanAddress(typed);
  if (/\s/.test(text)) return undefined;
  if (/^\/(?![/\\])/.test(text)) return text;

  const [, scheme, rest = ''] = /^(https?:)?\/*(.*)/i.exec(text) ?? [];
  if (!scheme && !STARTS_WITH_HOST.test(rest)) return undefined;
  const url = `${scheme ?? 'https:'}//${rest}`;
  return URL.canParse(url) ? url : undefined;
}
