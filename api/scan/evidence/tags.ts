// The tags of a page's source, with their places, so that a fix can quote them exactly.
import { parse, type DefaultTreeAdapterTypes as Tree } from 'parse5';
import { withoutFragment } from '../addresses';
import type { StackFrame } from './page-record';

/** What is kept of a tag once its page has been forgotten. */
export interface Tag {
  name: string;
  /** Each with its value, and as it is written. */
  attributes: { name: string; value: string; written: string }[];
  opening: string;
  /** The beginning of an inline script, or all of a short one with its closing tag. */
  rest: string;
  /** Absent for one that a script added. */
  line?: number;
}

export interface PlacedTag {
  tag: Tag;
  document: string;
  offset: number;
  /** What it loads, or would load with consent. */
  addresses: string[];
  /** Its attributes, and the text of a script or a style. */
  text: string;
  contains(place: StackFrame): boolean;
}

const EXCERPT_LENGTH = 160;
const MAX_EXCERPT_LENGTH = 2000;
const MAX_OPENING_LENGTH = 10_000;
/** Other links, such as `canonical`, fetch nothing. */
const LOADING_LINK = /stylesheet|preload|prefetch|prerender|preconnect|icon|manifest/i;

export const attributeOf = ({ attributes }: Tag, name: string): string | undefined =>
  attributes.find((attribute) => attribute.name === name)?.value;

/** The consent that a tag is marked with, in our markup or another vendor's. */
const markOf = (tag: Tag): string | undefined =>
  ['data-service', 'data-cookieconsent', 'data-cookieyes', 'data-consent']
    .map((name) => attributeOf(tag, name))
    .find((value) => value !== undefined);

export const isMarkedNecessary = (tag: Tag): boolean =>
  /^(necessary|ignore|cookieyes-necessary)$/i.test(markOf(tag) ?? '');

/** Where our gates, another banner or a lazy-loading plugin keep the real address. */
export const lazySourceOf = ({ attributes }: Tag): Tag['attributes'][number] | undefined =>
  attributes.find(({ name, value }) => /^data-([a-z]+-)*(src|original)$/.test(name) && value);

export const isInlineScript = (tag: Tag): boolean =>
  tag.name === 'script' && !attributeOf(tag, 'src') && !lazySourceOf(tag);

/** Marked, and written so that the browser does not load it by itself. */
export function isGated(tag: Tag): boolean {
  if (markOf(tag) === undefined || isMarkedNecessary(tag)) return false;
  if (tag.name === 'script') return attributeOf(tag, 'type') === 'text/plain';
  return ['src', 'href', 'srcset'].every((name) => !attributeOf(tag, name)?.includes('//'));
}

export const candidatesIn = (srcset = ''): string[] =>
  [...srcset.matchAll(/(?:^|,)\s*(\S+?),?(?=\s|$)/g)].map(([, address = '']) => address);

function addressesOf(tag: Tag, base: string): string[] {
  const isLink = tag.name === 'link' && LOADING_LINK.test(attributeOf(tag, 'rel') ?? '');
  const names = isLink || tag.name === 'image' ? ['href', 'data-href'] : ['src', 'poster', 'data'];
  const written = [
    ...names.map((name) => attributeOf(tag, name)),
    lazySourceOf(tag)?.value,
    ...candidatesIn(attributeOf(tag, 'srcset')),
  ];
  return written.flatMap((address) =>
    address ? withoutFragment(URL.parse(address, base)?.href ?? '') : [],
  );
}

function* elementsIn(root: Tree.ParentNode): Generator<Tree.Element> {
  const waiting = root.childNodes.toReversed();
  for (let node = waiting.pop(); node; node = waiting.pop()) {
    if (!('tagName' in node)) continue;
    yield node;
    for (const child of node.childNodes.toReversed()) waiting.push(child);
  }
}

/** Enough of a script's beginning to tell it from every other place in the page. */
function excerptOf(opening: string, rest: string, source: string): string {
  let length = EXCERPT_LENGTH;
  const isRepeated = (start: string) => source.indexOf(start) !== source.lastIndexOf(start);
  while (
    length < Math.min(rest.length, MAX_EXCERPT_LENGTH) &&
    isRepeated(opening + rest.slice(0, length))
  ) {
    length += EXCERPT_LENGTH;
  }
  return rest.slice(0, length);
}

/** `isLive` is for markup that was read from the page as scripts left it. */
export function readTags(source: string, document: string, isLive = false): PlacedTag[] {
  const elements = [...elementsIn(parse(source, { sourceCodeLocationInfo: true }))];
  const baseTag = elements.find(({ tagName }) => tagName === 'base');
  const base =
    URL.parse(baseTag?.attrs.find(({ name }) => name === 'href')?.value ?? '', document)?.href ??
    document;

  return elements.flatMap(
    ({ tagName: name, attrs, childNodes, sourceCodeLocation: place }): PlacedTag[] => {
      const hasText = name === 'script' || name === 'style';
      if (
        !place?.startTag ||
        name === 'a' ||
        (attrs.length === 0 && !hasText && !name.startsWith('reduta-'))
      )
        return [];
      const opening = source.slice(place.startOffset, place.startTag.endOffset);
      if (opening.length > MAX_OPENING_LENGTH) return [];
      const rest = hasText ? source.slice(place.startTag.endOffset, place.endOffset) : '';
      const attributes = attrs.map(({ name, value }) => {
        const { startOffset = 0, endOffset = 0 } = place.attrs?.[name] ?? {};
        return { name, value, written: source.slice(startOffset, endOffset) };
      });
      const line = isLive ? undefined : place.startLine;
      const tag = { name, attributes, opening, rest: excerptOf(opening, rest, source), line };
      const isData = name === 'script' && /json|template/.test(attributeOf(tag, 'type') ?? '');
      if (isData || name === 'meta' || name === 'noscript') return [];

      const end = hasText ? place : place.startTag;
      const contains = ({ url, line, column }: StackFrame) =>
        url === document &&
        (line - place.startLine || column - place.startCol) >= 0 &&
        (line - end.endLine || column - end.endCol) < 0;
      const content = hasText ? childNodes.filter((node) => 'value' in node) : [];
      const text = [...attrs, ...content].map(({ value }) => value).join(' ');
      return [
        {
          tag,
          document,
          offset: place.startOffset,
          addresses: addressesOf(tag, base),
          text,
          contains,
        },
      ];
    },
  );
}
