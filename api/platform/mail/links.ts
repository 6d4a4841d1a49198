import { LinkifyIt } from 'linkify-it';
import { markup, type Markup } from '../markup';

const finder = new LinkifyIt({ fuzzyLink: true }).add('ftp:', null).add('//', null);

/** Without a scheme, only these are surely addresses: "m.in" and "Dziękuję.Do" are not. */
const BARE_ADDRESSES = [/^www\.|^[^/]+\.(pl|eu|com|org)([/:?#]|$)/i, /^[^/]{2,}\.[a-z]{2}\//];

/** One line of text, with its web and mail addresses as links. */
export function withLinks(line: string): Markup {
  const links = (finder.match(line) ?? []).filter(
    ({ schema, raw }) => schema || BARE_ADDRESSES.some((pattern) => pattern.test(raw)),
  );
  const parts = links.map(({ schema, url, raw, index }, position) => {
    const before = line.slice(links[position - 1]?.lastIndex ?? 0, index);
    return markup`${before}<a href="${schema ? url : `https://${raw}`}">${raw}</a>`;
  });
  return markup`${parts}${line.slice(links.at(-1)?.lastIndex ?? 0)}`;
}
