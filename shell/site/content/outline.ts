// Reads the shipped copy of both languages into the tree that the owner edits.
import { LEGAL_PAGES } from '#contract/content';
import type { ContentNode, GroupNode, TextNode, Translated, ValueNode } from '#contract/content';
import { isText, nodesOf } from '#contract/content-tree';
import { inEachLanguage, LANGUAGES, type Language } from '#contract/language';
import { parseText } from '#contract/rich-text';
import { SHIPPED } from '../i18n/editions';
import { ROUTE_FACTS, type RouteId } from '../route-table';
import { FACT_GROUPS, FACTS, type Fact } from './facts';
import { fieldAt, GROUP_LABELS, ITEM_LABELS, LISTS } from './fields';
import { PROOF_LISTS } from './proof-lists';

type Pair = Record<Language, unknown>;

interface Position {
  name: string;
  key: string;
  /** The names from the page down. Unlike the key, it is not that of a shared passage. */
  path: string;
  locked: boolean;
}

const FACT_NODES = Object.entries(FACTS).map(([group, facts]): GroupNode => {
  const children = Object.entries<Fact>(facts).map(([name, [type, ours, label]]): ValueNode => ({
    kind: 'value',
    key: `${group}.${name}`,
    name,
    type,
    ours,
    label,
  }));
  const label = FACT_GROUPS[group as keyof typeof FACTS];
  return { kind: 'group', key: `facts.${group}`, name: group, label, children };
});

const factNode = (key: string) =>
  FACT_NODES.flatMap(({ children }) => children).find((fact) => fact.key === key);

const SHARED_KEYS = new Map<unknown, string>(
  Object.entries(SHIPPED.pl.clauses).map(([name, clause]) => [
    clause,
    `clauses.${name.toLowerCase().replace(/_(.)/g, (_, letter: string) => letter.toUpperCase())}`,
  ]),
);
const ENFORCED = new Set<unknown>(SHIPPED.pl.enforced);

/** These hold a fact itself, where any other text quotes one. */
const HOLDS_FACT = ['date', 'millionEuro', 'siteHosting', 'mailHosting'];
/** The layout gives these a fixed number of parts. */
const FIXED = /\.(drawing|words)\b/;
/** About as long as a value is once it is filled in. */
const VALUE_LENGTH = 3;

const isLegalPath = (path: string) => LEGAL_PAGES.some((page) => path.startsWith(`${page}.`));

function roughLength(source: string): number {
  const lengths = parseText(source).map(({ kind, text, noun = '' }) =>
    kind === 'value' ? VALUE_LENGTH + noun.replace(/.*\|/, ' ').length : text.length,
  );
  return lengths.reduce((sum, length) => sum + length, 0);
}

function textNode(ours: Translated, { name, key, path, locked }: Position): TextNode {
  const { room, ...field } = fieldAt(path);
  const longest = Math.max(...LANGUAGES.map((lang) => roughLength(ours[lang])));
  const loose = Math.max(30, Math.ceil(longest / 5) * 10);
  const quoted = parseText(ours.pl).flatMap(({ kind, text }) =>
    kind === 'value' && !factNode(text) ? text : [],
  );
  return {
    ...field,
    key,
    name,
    ours,
    maxLength:
      room === 'tight'
        ? longest + (ours.pl.includes('{') ? 10 : 4)
        : room === 'loose'
          ? loose
          : room,
    // A term is what the other texts call it by.
    locked: locked || name === 'term',
    // A sales text may drop its sentence about the firm's promise. A legal one may not drop the firm.
    keeps: ['intro', 'description'].includes(name) ? [] : [...new Set(quoted)],
  };
}

/** What the law or the software needs on the page. */
function isRequired(node: ContentNode, path: string): boolean {
  return nodesOf(node).some((part) =>
    isText(part)
      ? part.locked || (isLegalPath(path) && part.keeps?.length)
      : part.name === 'transfers',
  );
}

function blankOf(node: ContentNode): ContentNode {
  if (node.kind === 'value') return { ...node, name: 'date', label: 'Data', ours: '' };
  if (isText(node)) return { ...node, ours: { pl: '', en: '' }, locked: false, keeps: [] };
  return { ...node, children: node.list ? [] : node.children.map(blankOf) };
}

function blanksOf({ name, path }: Position, items: ContentNode[]): ContentNode[] {
  const sized = (item: ContentNode) => (item.kind === 'group' ? item.children.length : 0);
  const [fullest] = items.toSorted((a, b) => sized(b) - sized(a));
  const block = (kind: string, copy: unknown) =>
    toNode({ pl: copy, en: copy }, { name: kind, key: '', path: `${path}.${kind}`, locked: false });
  const kinds: [string, string, ContentNode | undefined][] =
    name === 'blocks'
      ? [
          ['paragraph', 'Akapit', block('paragraph', '')],
          ['heading', 'Śródtytuł', block('heading', { heading: '' })],
          ['list', 'Lista', block('list', { entries: { first: '' } })],
        ]
      : [['new', ITEM_LABELS[name] ?? 'Pozycja', fullest]];
  return kinds.flatMap(([kind, label, model]) =>
    model ? [{ ...blankOf(model), name: kind, label, hideable: true }] : [],
  );
}

function groupNode(copy: Pair, position: Position): GroupNode {
  const { name, key, path, locked } = position;
  const [pl, en] = [copy.pl as Record<string, unknown>, copy.en as Record<string, unknown>];
  const children = Object.keys(pl)
    .filter((child) => child !== 'id' && child !== 'path')
    .map((child) =>
      toNode(
        { pl: pl[child], en: en[child] },
        { name: child, key: `${key}.${child}`, path: `${path}.${child}`, locked },
      ),
    );
  const depth = path.split('.').length;
  const group: GroupNode = {
    kind: 'group',
    key,
    name,
    children,
    label: depth <= 2 ? GROUP_LABELS[name] : undefined,
  };

  if (pl.id) group.anchor = { pl: pl.id, en: en.id } as Translated;
  const isBand =
    depth === 2 && ['keyFacts', 'regulations'].includes(name) && !key.startsWith('shell');
  if (pl.id || isBand) group.hideable = !isRequired(group, path);
  if (depth === 2 && ['enquiry', 'form'].includes(name))
    group.anchor = inEachLanguage((lang) => SHIPPED[lang].FORM_ANCHOR);

  if (PROOF_LISTS[path]) return { ...group, list: PROOF_LISTS[path] };
  const maxItems = depth > 1 && !locked && !FIXED.test(path) && LISTS[name];
  if (!maxItems) return group;
  return {
    ...group,
    children: children.map((item) => ({ ...item, hideable: !isRequired(item, `${path}.`) })),
    list: { blanks: blanksOf(position, children), maxItems, byDate: name === 'deadlines' },
  };
}

function toNode(copy: Pair, at: Position): ContentNode {
  const position = {
    ...at,
    key: SHARED_KEYS.get(copy.pl) ?? at.key,
    locked: at.locked || ENFORCED.has(copy.pl),
  };
  if (typeof copy.pl !== 'string') return groupNode(copy, position);
  const fact = HOLDS_FACT.includes(at.name) && factNode(copy.pl.slice(1, -1));
  return fact ? { ...fact, name: at.name } : textNode(copy as Translated, position);
}

function partNode(name: keyof typeof SHIPPED.pl.copy): GroupNode {
  const copy = inEachLanguage((lang) => SHIPPED[lang].copy[name]);
  const part = groupNode(copy, { name, key: name, path: name, locked: false });
  if (name === 'team' || name === 'certificates') return { ...part, shownOn: 'about' };
  if (!(name in SHIPPED.pl.copy.routes)) return part;
  const route = (lang: Language) => SHIPPED[lang].copy.routes[name as RouteId];
  const paths = inEachLanguage((lang) => route(lang).path);
  return { ...part, label: route('pl').name, paths, service: ROUTE_FACTS[name as RouteId].service };
}

export const PARTS: GroupNode[] = [
  ...(Object.keys(SHIPPED.pl.copy) as (keyof typeof SHIPPED.pl.copy)[]).map(partNode),
  {
    kind: 'group',
    key: 'facts',
    name: 'facts',
    label: 'Daty, liczby i hosting',
    children: FACT_NODES,
  },
];
