// Rewrites a tag so that it waits for consent. Whatever need not change stays as it was written.
import { attributeOf, candidatesIn, lazySourceOf, type Tag } from '../evidence/tags';

const MARKS = ['data-consent', 'data-service', 'data-cookieconsent', 'data-cookieyes'];
/** The classes by which lazy-loading plugins pick their tags. */
const LAZY_CLASS = /^(lazy.*|lozad)$/;

export function canBeGated(tag: Tag): boolean {
  if (tag.name === 'script')
    return !/^(importmap|speculationrules)$/i.test(attributeOf(tag, 'type') ?? '');
  return (
    ['img', 'link'].includes(tag.name) || (tag.name === 'iframe' && !attributeOf(tag, 'srcdoc'))
  );
}

const quoted = (name: string, value: string) => `${name}="${value.replaceAll('"', '&quot;')}"`;

function rewrite(tag: Tag, attributes: string[]): string {
  const end = /\s*\/?>$/.exec(tag.opening)?.[0] ?? '>';
  // In an unquoted address, a closing slash belongs to the address.
  const closing = end === '/>' && attributes.at(-1)?.endsWith('/') ? '>' : end;
  return `<${[tag.name, ...attributes].join(' ')}${closing}`;
}

/** `gate` is the attribute to mark it with, such as `data-consent="analytics"`. */
export function gatedOpening(tag: Tag, gate: string): string {
  const address = tag.name === 'link' ? 'href' : 'src';
  const gatedAddress = tag.name === 'link' ? 'data-href' : 'data-consent-src';
  // A lazy-loading plugin has the real address in an attribute of its own, and a stand-in in `src`.
  const lazy = lazySourceOf(tag);
  const dropped = [...MARKS, 'srcset', tag.name === 'script' && 'type', lazy && 'src'];
  const kept = tag.attributes.flatMap(({ name, value, written }) => {
    if (dropped.includes(name)) return [];
    if (name === (lazy?.name ?? address)) return `${gatedAddress}${written.slice(name.length)}`;
    if (!lazy || name !== 'class') return written;
    const classes = value.split(/\s+/).filter((word) => !LAZY_CLASS.test(word));
    return classes.length > 0 ? quoted(name, classes.join(' ')) : [];
  });

  const added = [gate];
  if (tag.name === 'script') added.unshift('type="text/plain"');
  if (attributeOf(tag, 'type') === 'module') added.push('data-type="module"');
  const [firstCandidate] = candidatesIn(attributeOf(tag, 'srcset'));
  if (firstCandidate && !lazy && !attributeOf(tag, 'src'))
    added.push(quoted(gatedAddress, firstCandidate));
  return rewrite(tag, [...added, ...kept]);
}

/** Adds to the lists in a tag's attributes, such as `clear-analytics`. */
export function openingWithWords(tag: Tag, lists: Map<string, Set<string>>): string {
  const kept = tag.attributes.filter(({ name }) => !lists.has(name)).map(({ written }) => written);
  const longer = [...lists].map(([name, words]) =>
    quoted(name, [attributeOf(tag, name) ?? [], ...words].flat().join(' ')),
  );
  return rewrite(tag, [...kept, ...longer]);
}
