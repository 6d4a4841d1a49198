// Lays the owner's edits over our outline.
import {
  LEGAL_PAGES,
  slotsOf,
  splitSlot,
  type ContentNode,
  type Edits,
  type GroupNode,
  type Outline,
  type Slot,
  type TextNode,
} from './content';
import { LANGUAGES, type Language } from './language';
import type { Format } from './rich-text';

/** A node, and the groups above it from its page down. */
export interface Place {
  node: ContentNode;
  parents: GroupNode[];
}

export interface Content extends Outline {
  /** Before any edit. */
  outline: Outline;
  edits: Edits;
  /** By key, in the order of the pages. What pages share has a place on each. */
  places: Map<string, Place[]>;
}

/** An added item is named after its blank, with an id after a hyphen. Our own names have none. */
export const ADDED_ITEM = /\.[a-z]+-[a-z\d]+(?=\.|$)/g;

export const isAdded = ({ key, name }: ContentNode): boolean =>
  key.endsWith(name) && name.includes('-') && key.match(ADDED_ITEM)?.at(-1) === `.${name}`;

export const isText = (node: ContentNode): node is TextNode =>
  node.kind !== 'group' && node.kind !== 'value';

export const formatOf = ({ kind }: TextNode): Format => (kind === 'rich' ? 'rich' : 'plain');

function fromBlank(blank: ContentNode, key: string, name: string): ContentNode {
  if (blank.kind !== 'group') return { ...blank, key, name };
  const children = blank.children.map((node) => fromBlank(node, `${key}.${node.name}`, node.name));
  const anchor = blank.anchor && { pl: name, en: name };
  return { ...blank, key, name, children, anchor };
}

function addedItems({ key, list }: GroupNode, stateKeys: string[]): ContentNode[] {
  return stateKeys.flatMap((itemKey) => {
    const name = itemKey.startsWith(`${key}.`) ? itemKey.slice(key.length + 1) : '';
    const kind = /^([a-z]+)-[a-z\d]+$/.exec(name)?.[1];
    const blank = list?.blanks.find((candidate) => candidate.name === kind);
    return blank ? [fromBlank(blank, itemKey, name)] : [];
  });
}

/** An item that the order does not name is new: the owner's goes last, and ours after its neighbour. */
function inOrder(items: ContentNode[], order: string): ContentNode[] {
  const named = [...new Set(order.split(' '))];
  const ordered = named.flatMap((name) => items.filter((item) => item.name === name));
  for (const [index, item] of items.entries()) {
    const afterNeighbour = ordered.findIndex((other) => other === items[index - 1]) + 1;
    if (!ordered.includes(item))
      ordered.splice(isAdded(item) ? ordered.length : afterNeighbour, 0, item);
  }
  return ordered;
}

export function resolveContent(outline: Outline, edits: Edits): Content {
  const stateKeys = slotsOf(edits)
    .flatMap((slot) => (slot.startsWith('state:') ? splitSlot(slot)[1] : []))
    .sort((a, b) => a.replace(/.*-/, '').localeCompare(b.replace(/.*-/, '')));
  const places = new Map<string, Place[]>();

  function resolve<Node extends ContentNode>(shipped: Node, parents: GroupNode[]): Node {
    const node = { ...shipped };
    places.set(node.key, [...(places.get(node.key) ?? []), { node, parents }]);
    if (node.kind !== 'group') return node;
    const children = node.list
      ? inOrder(
          [...node.children, ...addedItems(node, stateKeys)],
          edits[`order:${node.key}`]?.value ?? '',
        )
      : node.children;
    node.children = children.map((child) => resolve(child, [...parents, node]));
    return node;
  }
  const parts = outline.parts.map((part) => resolve(part, []));
  return { ...outline, outline, parts, edits, places };
}

export const nodeAt = ({ places }: Content, key: string): ContentNode | undefined =>
  places.get(key)?.[0]?.node;

/** The names of a list's items as they stand. A stored order may also name some that are gone. */
export function orderOf(content: Content, key: string): string {
  const list = nodeAt(content, key);
  return list?.kind === 'group' ? list.children.map(({ name }) => name).join(' ') : '';
}

/** The node and everything under it. */
export const nodesOf = (node: ContentNode): ContentNode[] => [
  node,
  ...(node.kind === 'group' ? node.children.flatMap(nodesOf) : []),
];

/** What a slot holds without an edit. Undefined if it cannot be edited. */
export function oursAt(content: Content, slot: Slot): string | undefined {
  const [aspect, key] = splitSlot(slot);
  const node = nodeAt(content, key);
  if (!node) return undefined;
  if (aspect === 'state') return isAdded(node) ? '' : node.hideable ? 'shown' : undefined;
  if (aspect === 'order') return node.kind === 'group' && node.list ? '' : undefined;
  if (aspect === 'value') return node.kind === 'value' ? node.ours : undefined;
  return isText(node) && !node.locked ? node.ours[aspect] : undefined;
}

export function valueAt(content: Content, slot: Slot): string {
  const ours = oursAt(content, slot);
  return ours === undefined ? '' : (content.edits[slot]?.value ?? ours);
}

/** With its marks. */
export const sourceOf = (content: Content, node: TextNode, lang: Language): string =>
  node.locked ? node.ours[lang] : valueAt(content, `${lang}:${node.key}`);

export const isHidden = (content: Content, { key }: ContentNode): boolean =>
  valueAt(content, `state:${key}`) === 'hidden';

/** Whether visitors see it. An item with no words in a language, and an emptied section, do not show. */
export function isShown(content: Content, node: ContentNode, lang: Language): boolean {
  if (isHidden(content, node)) return false;
  if (isAdded(node)) {
    const isWorded = (text: ContentNode) => isText(text) && sourceOf(content, text, lang);
    if (!nodesOf(node).some(isWorded)) return false;
  }
  if (node.kind !== 'group' || !(node.hideable || node.list)) return true;
  const lists = nodesOf(node).filter((part): part is GroupNode => 'list' in part && !!part.list);
  return lists[0]?.children.some((item) => isShown(content, item, lang)) ?? true;
}

export function glossaryEntries(content: Content): ContentNode[] {
  const list = nodeAt(content, 'glossary.abbreviations');
  return list?.kind === 'group' ? list.children : [];
}

export function termOf(content: Content, entry: ContentNode, lang: Language): string {
  const term = nodeAt(content, `${entry.key}.term`);
  return term && isText(term) ? sourceOf(content, term, lang) : '';
}

/** The mark by which other texts quote a value or an entry of the glossary. */
function markFor(content: Content, { node, parents }: Place, lang: Language): string | undefined {
  if (node.kind === 'value') return `{${node.key}}`;
  const entries = glossaryEntries(content);
  const entry = [node, ...parents].find((part) => entries.includes(part));
  const term = entry && termOf(content, entry, lang);
  // A new entry that repeats one of our terms, as it may while it is typed, explains nothing.
  const isTaken =
    entry &&
    isAdded(entry) &&
    entries.some((other) => !isAdded(other) && termOf(content, other, lang) === term);
  return term && !isTaken ? `[[${term}]]` : undefined;
}

export function textsQuoting(content: Content, quoted: Place): Place[] {
  return LANGUAGES.flatMap((lang) => {
    const mark = markFor(content, quoted, lang);
    if (!mark) return [];
    const quotes = ({ node }: Place) =>
      isText(node) && sourceOf(content, node, lang).includes(mark);
    return [...content.places.values()].flat().filter(quotes);
  });
}

/** The keys of the parts, mostly pages, on which a change to `key` shows. */
export function partsWith(content: Content, key: string): string[] {
  const places = content.places.get(key) ?? [];
  const quoting = places[0] ? textsQuoting(content, places[0]) : [];
  const parts = [...places, ...quoting].map(({ node, parents }) => (parents[0] ?? node).key);
  // An edit whose text is gone still belongs to its page.
  return parts.length > 0 ? [...new Set(parts)] : [key.replace(/\..*/, '')];
}

const LEGAL_PARTS: string[] = [...LEGAL_PAGES, 'clauses'];

export const isLegal = (content: Content, key: string): boolean =>
  partsWith(content, key).some((part) => LEGAL_PARTS.includes(part));
