// The words by which the panel names and quotes a part of the site.
import {
  splitSlot,
  type ContentNode,
  type GroupNode,
  type Slot,
  type TextNode,
  type ValueNode,
} from '#contract/content';
import { fillValues, readText } from '#contract/content-reading';
import {
  formatOf,
  isAdded,
  isText,
  nodesOf,
  orderOf,
  oursAt,
  valueAt,
  type Content,
  type Place,
} from '#contract/content-tree';
import { formatValue, isValid, REGIONS } from '#contract/content-values';
import type { Language } from '#contract/language';
import { parseText, runsOf, wordsOf } from '#contract/rich-text';
import { SERVICE_LABELS, type Service } from '#contract/services';
import { TYPESETTERS } from '../../shared/typesetters';

export type Leaf = TextNode | ValueNode;

export const LANGUAGE_NAMES = { pl: 'Polski', en: 'Angielski' };

export const IN_LANGUAGE = { pl: 'po polsku', en: 'po angielsku' };

export const leavesOf = (node: ContentNode): Leaf[] =>
  nodesOf(node).filter((part) => part.kind !== 'group');

function showValue({ type }: ValueNode, value: string): string {
  if (!isValid(type, value)) return value;
  switch (type) {
    case 'region':
      return REGIONS[value as keyof typeof REGIONS];
    case 'service':
    case 'services':
      return (value.split(' ') as Service[]).map((id) => SERVICE_LABELS.pl[id]).join(', ');
    case 'picture':
    case 'pdf':
      return `plik ${value.slice(0, 6)}`;
    case 'flag':
      return 'tak';
    case 'address':
      return value;
    default:
      return TYPESETTERS.pl(formatValue(type, value, 'pl'));
  }
}

/** As a visitor reads it. */
export function wordsAt(content: Content, leaf: Leaf, lang: Language = 'pl'): string {
  if (leaf.kind === 'value') return showValue(leaf, valueAt(content, `value:${leaf.key}`));
  const words = wordsOf(readText(content, leaf, lang));
  return leaf.kind === 'link' ? words : TYPESETTERS[lang](words);
}

/** Any text that a slot has held, with the targets of its links. */
export function quote(content: Content, slot: Slot, source: string): string {
  const [aspect, key] = splitSlot(slot);
  const node = content.places.get(key)?.[0]?.node;
  if (node?.kind === 'value') return showValue(node, source);
  if (aspect === 'state') return source === 'shown' ? 'Widoczna' : source ? 'Ukryta' : '';
  if (aspect === 'order' && node?.kind === 'group') {
    const items = source
      .split(' ')
      .flatMap((name) => node.children.find((item) => item.name === name) ?? []);
    return items.map((item) => nameOf(content, item)).join(' · ');
  }
  if ((aspect !== 'pl' && aspect !== 'en') || node?.kind === 'link') return source;
  const spans = fillValues(
    content,
    parseText(source, node && isText(node) ? formatOf(node) : 'rich'),
    aspect,
  );
  return runsOf(spans, 'href')
    .map(([href, run]) => TYPESETTERS[aspect](wordsOf(run)) + (href ? ` (link: ${href})` : ''))
    .join('');
}

/** What a slot holds. For an order that nobody has set, the one that the list has. */
export function heldAt(content: Content, slot: Slot): string {
  const [aspect, key] = splitSlot(slot);
  if (aspect === 'order') return orderOf(content, key);
  return content.edits[slot]?.value ?? oursAt(content, slot) ?? '';
}

const HEADINGS = ['title', 'question', 'heading', 'term', 'name'];
const MAX_NAME_LENGTH = 60;
const UNNAMED: Partial<Record<string, string>> = {
  Osoba: 'Nowa osoba',
  Certyfikat: 'Nowy certyfikat',
  Referencja: 'Nowa referencja',
};

/** A section or an item goes by its own heading. */
export function nameOf(content: Content, node: ContentNode): string {
  const isNamed = node.kind === 'group' && node.label && !node.name.includes('-');
  if (isNamed) return node.label ?? '';
  const leaves = leavesOf(node);
  const heading =
    leaves.find(({ name, key }) => HEADINGS.includes(name) && key === `${node.key}.${name}`) ??
    leaves[0];
  const words = heading ? wordsAt(content, heading) || wordsAt(content, heading, 'en') : '';
  if (words.length > MAX_NAME_LENGTH) return `${words.slice(0, MAX_NAME_LENGTH).trimEnd()}…`;
  return words || (UNNAMED[node.label ?? ''] ?? 'Nowa pozycja');
}

/** What an item of this list is called. */
export function kindOf(item: ContentNode, list: GroupNode): string {
  const [only, ...others] = list.list?.blanks ?? [];
  if (others.length === 0) return only?.label ?? 'Pozycja';
  if (item.kind !== 'group') return 'Akapit';
  const [{ name = '' } = {}] = item.children;
  return (
    { entries: 'Lista', table: 'Tabela', heading: 'Śródtytuł', settingsButton: 'Przycisk' }[name] ??
    'Akapit'
  );
}

const AS_OBJECT: Partial<Record<string, string>> = {
  Pozycja: 'pozycję',
  Osoba: 'osobę',
  Referencja: 'referencję',
  Sekcja: 'sekcję',
  Lista: 'listę',
  Tabela: 'tabelę',
};

/** As it follows "Dodaj" or "Usuń". */
export const asObject = (kind: string): string => AS_OBJECT[kind] ?? kind.toLowerCase();

/** The page and the section that a node is in. */
export function trailOf(content: Content, { node, parents }: Place): string {
  const [page, ...groups] = parents;
  const record = groups[0]?.list?.ofRecords ? (groups[1] ?? node) : undefined;
  const section = record ?? groups.find(({ anchor }) => anchor) ?? groups[0];
  return [page ?? node, ...(section ? [section] : [])]
    .map((group) => nameOf(content, group))
    .join(' › ');
}

/** A table's cell goes by its column. */
export function labelOf(content: Content, { node, parents }: Place): string {
  const table = parents.at(-2)?.name === 'rows' ? parents.at(-3) : undefined;
  const column = table && content.places.get(`${table.key}.head.${node.name}`)?.[0]?.node;
  return column && isText(column) ? wordsAt(content, column) : (node.label ?? '');
}

/** Whether a field is one of a person, a certificate or a reference. */
export const isInRecord = (content: Content, key = ''): boolean =>
  !!content.places.get(key)?.[0]?.parents.at(-2)?.list?.ofRecords;

/** One of our sections is hidden. An item, or anything that the owner added, is removed. */
export const isRemovable = (node?: ContentNode): boolean =>
  !node || isAdded(node) || node.kind !== 'group' || !(node.anchor ?? node.label);

export const hiddenWord = (node?: ContentNode): string =>
  isRemovable(node) ? 'Usunięte' : 'Ukryte';
