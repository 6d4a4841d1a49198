// Pasted HTML is read with parse5. The browser's parser reports each of Word's `style` attributes
// as a violation of the panel's policy, even in a document that is never shown.
import type { DefaultTreeAdapterTypes } from 'parse5';

export type HtmlNode = DefaultTreeAdapterTypes.ChildNode;
export type HtmlElement = DefaultTreeAdapterTypes.Element;

export const isElement = (node: HtmlNode): node is HtmlElement => 'tagName' in node;

export const attributeOf = (element: HtmlElement, name: string): string =>
  element.attrs.find((attribute) => attribute.name === name)?.value ?? '';

export const styleOf = (element: HtmlElement, property: string): string =>
  new RegExp(`(?:^|;)\\s*${property}\\s*:([^;]*)`)
    .exec(attributeOf(element, 'style').toLowerCase())?.[1]
    ?.trim() ?? '';

export const textOf = (node: HtmlNode): string =>
  isElement(node) ? node.childNodes.map(textOf).join('') : 'value' in node ? node.value : '';

export const elementsIn = (element: HtmlElement): HtmlElement[] =>
  element.childNodes.filter(isElement).flatMap((child) => [child, ...elementsIn(child)]);

const UNSEEN_TAGS =
  /^(head|title|style|script|noscript|xml|del|s|strike|svg|iframe|object|select|textarea|button)$/;
const REVIEW_CLASSES = /msoDel|MsoComment|msocom|sdannotation|TrackChangeTextDeletion|\bEOP\b/i;

/** Code, comments, and text that is hidden, deleted or struck out. */
export const isJunk = (element: HtmlElement): boolean =>
  UNSEEN_TAGS.test(element.tagName) ||
  REVIEW_CLASSES.test(attributeOf(element, 'class')) ||
  /text-decoration[^;]*line-through/i.test(attributeOf(element, 'style')) ||
  styleOf(element, 'display') === 'none' ||
  styleOf(element, 'mso-hide') === 'all' ||
  styleOf(element, 'mso-element').startsWith('comment');

/** The bullet or number that desktop Word writes out before an item. */
export const isListMarker = (element: HtmlElement): boolean =>
  styleOf(element, 'mso-list') === 'ignore';

/** 0 for anything but a heading. A title counts as the first level. */
export function headingLevelOf(element: HtmlElement): number {
  const level = Number(/^h([1-6])$/.exec(element.tagName)?.[1] ?? 0);
  if (element.tagName !== 'p') return level;
  if (attributeOf(element, 'role') === 'heading')
    return Number(attributeOf(element, 'aria-level')) || 1;
  const styles = [
    attributeOf(element, 'class'),
    ...elementsIn(element).map((span) => attributeOf(span, 'data-ccp-parastyle')),
  ];
  return styles.some((name) => /^(Mso)?Title(CxSp\w+)?$/i.test(name)) ? 1 : 0;
}
