// Where a link in a text may lead.
import type { GroupNode } from './content';
import { isShown, nodesOf, type Content } from './content-tree';
import { LANGUAGES, type Language } from './language';
import { isNewsPath } from './news';

const OUTSIDE =
  /^(https?:\/\/[^\s/@.]+(\.[^\s/@.]+)+([/?#]\S*)?|mailto:\S+@\S+|tel:\+?[\d-]{3,})$/i;

export const sectionsOf = ({ parts }: Content, page: GroupNode): GroupNode[] =>
  [page, ...parts.filter(({ shownOn }) => shownOn === page.key)]
    .flatMap(nodesOf)
    .filter((node): node is GroupNode => node.kind === 'group' && !!node.anchor);

export const pagesOf = ({ parts }: Content): GroupNode[] =>
  parts.filter(({ key, paths }) => paths && !['news', 'notFound'].includes(key));

/**
 * A link to a section that does not show is `hidden`: it stays in the text, and is no link for now.
 * `from` is the page of the text, which a bare `#anchor` points into.
 */
export function linkState(
  content: Content,
  address: string,
  lang: Language,
  from?: GroupNode,
): 'live' | 'hidden' | 'dead' {
  const href = ownAddress(content, address);
  if (OUTSIDE.test(href)) return URL.canParse(href) ? 'live' : 'dead';
  const [, path, anchor] = /^([^#?]*)(?:\?[\w=&%.-]*)?(?:#(.+))?$/.exec(href) ?? [];
  if (!path && !anchor) return 'dead';
  // Notes come and go without a new version, so a page checks for itself that one is there.
  if (path && isNewsPath(path)) return 'live';
  // An edition that is switched off has no pages, but its own texts may link within it.
  const offered = LANGUAGES.filter((other) => other === lang || content.languages.includes(other));
  for (const edition of path ? offered : [lang]) {
    const page = path ? pagesOf(content).find(({ paths }) => paths?.[edition] === path) : from;
    if (!page?.paths) continue;
    if (!anchor) return 'live';
    const section = sectionsOf(content, page).find((node) => node.anchor?.[edition] === anchor);
    if (section) return isShown(content, section, edition) ? 'live' : 'hidden';
  }
  return 'dead';
}

/** An address copied from the browser's bar is a link within the site too. */
export function ownAddress({ publicUrl }: Content, address: string): string {
  return `${address}/`.startsWith(`${publicUrl}/`)
    ? address.slice(publicUrl.length) || '/'
    : address;
}
