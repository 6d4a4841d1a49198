import { Lock, SearchX } from 'lucide-react';
import { useEffect, useMemo, useState, type ReactNode } from 'react';
import type { ContentNode, GroupNode, Slot } from '#contract/content';
import { isSameEdit } from '#contract/content-edits';
import { isHidden, isText, nodesOf, valueAt, type Place } from '#contract/content-tree';
import { hasExpired } from '#contract/proof';
import { foldText } from '#contract/typed-text';
import { Badge } from '../ui/badge';
import { warsawNow } from '../ui/format';
import { EmptyState } from '../ui/states';
import { hiddenWord, labelOf, leavesOf, nameOf, trailOf, wordsAt, type Leaf } from './describe';
import { AddButtons } from './part-controls';
import type { Editor } from './use-editor';

const MAX_RESULTS = 60;
const ASPECTS = ['pl', 'en', 'value', 'order', 'state'] as const;

interface ListProps {
  editor: Editor;
  selected?: string;
  onSelect: (key: string, page?: string) => void;
}

function StateBadge({ editor, node }: { editor: Editor; node: ContentNode }): ReactNode {
  const { content, published, faults } = editor;
  const slots = nodesOf(node).flatMap(({ key }) =>
    ASPECTS.map((aspect): Slot => `${aspect}:${key}`),
  );
  if (slots.some((slot) => faults[slot])) return <Badge tone="danger">Do poprawy</Badge>;
  if (isHidden(content, node)) return <Badge>{hiddenWord(node)}</Badge>;
  const isChanged = slots.some((slot) => !isSameEdit(content.edits[slot], published.edits[slot]));
  return isChanged && <Badge tone="accent">W szkicu</Badge>;
}

/** Within the list alone, where it scrolls by itself. */
function keepInView(row: HTMLElement | null): void {
  const list = row?.closest('.text-list');
  if (!row || !list) return;
  const top = row.offsetTop - list.scrollTop;
  if (top < 0 || top + row.offsetHeight > list.clientHeight)
    list.scrollTop = row.offsetTop - list.clientHeight / 3;
}

function Row({
  editor,
  selected,
  onSelect,
  place,
  trail,
}: ListProps & { place: Place; trail?: string }): ReactNode {
  const leaf = place.node as Leaf;
  const words = wordsAt(editor.content, leaf) || wordsAt(editor.content, leaf, 'en');
  return (
    <button
      type="button"
      ref={leaf.key === selected ? keepInView : undefined}
      className="text-row"
      data-key={leaf.key}
      aria-current={leaf.key === selected || undefined}
      onClick={() => onSelect(leaf.key, place.parents[0]?.key)}
    >
      <small>
        {trail && `${trail} › `}
        {labelOf(editor.content, place)}
        {isText(leaf) && leaf.locked && <Lock role="img" aria-label="Nie do edycji" />}
        <StateBadge editor={editor} node={leaf} />
      </small>
      <span>{words || <i className="muted">Puste</i>}</span>
    </button>
  );
}

/** One row for each person, certificate or reference. Its fields open together. */
function Records({ list, ...props }: ListProps & { list: GroupNode }): ReactNode {
  const { editor, selected, onSelect } = props;
  const { content } = editor;
  return (
    <div className="records">
      <div className="cluster">
        <AddButtons editor={editor} list={list} onAdded={onSelect} />
      </div>
      {list.children.length === 0 && (
        <p className="muted small">Dopóki lista jest pusta, tej sekcji nie ma na stronie.</p>
      )}
      {list.children.map((item) => {
        const isSelected = selected?.startsWith(`${item.key}.`);
        const validUntil = valueAt(content, `value:${item.key}.validUntil`);
        return (
          <button
            key={item.key}
            type="button"
            ref={isSelected ? keepInView : undefined}
            className="text-row"
            aria-current={isSelected || undefined}
            onClick={() => onSelect(leavesOf(item)[0]?.key ?? '')}
          >
            <span>{nameOf(content, item)}</span>
            {hasExpired(validUntil, warsawNow().slice(0, 10)) && (
              <Badge tone="warning">Wygasł</Badge>
            )}
            <StateBadge editor={editor} node={item} />
          </button>
        );
      })}
    </div>
  );
}

function Rows({ place, ...props }: ListProps & { place: Place }): ReactNode {
  const { node, parents } = place;
  const { editor, selected, onSelect } = props;
  if (node.kind !== 'group') return <Row {...props} place={place} />;
  if (node.list?.ofRecords) return <Records {...props} list={node} />;
  const rows = (
    <>
      {node.children.map((child) => (
        <Rows key={child.key} {...props} place={{ node: child, parents: [...parents, node] }} />
      ))}
      {node.list && (
        <div className="cluster">
          <AddButtons editor={editor} list={node} onAdded={onSelect} />
        </div>
      )}
    </>
  );
  const isSection =
    parents.length === 1 ? node.name !== 'sections' : parents.length > 1 && node.anchor;
  if (!isSection)
    return (
      <div
        className={parents.at(-1)?.list ? 'text-item' : undefined}
        data-hidden={isHidden(editor.content, node) || undefined}
      >
        {rows}
      </div>
    );
  return (
    <Section
      name={nameOf(editor.content, node)}
      badge={<StateBadge editor={editor} node={node} />}
      holdsSelected={nodesOf(node).some(({ key }) => key === selected)}
    >
      {rows}
    </Section>
  );
}

/** Its rows are drawn only while it is open: a page has hundreds, and each key press draws the list. */
function Section(props: {
  name: string;
  badge: ReactNode;
  holdsSelected: boolean;
  children: ReactNode;
}): ReactNode {
  const [isOpen, setOpen] = useState(false);
  useEffect(() => {
    if (props.holdsSelected) setOpen(true);
  }, [props.holdsSelected]);
  return (
    <details open={isOpen} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>
        <span>{props.name}</span>
        {props.badge}
      </summary>
      {isOpen && props.children}
    </details>
  );
}

export function PageTexts({ page, ...props }: ListProps & { page: GroupNode }): ReactNode {
  return <Rows key={page.key} {...props} place={{ node: page, parents: [] }} />;
}

const fold = (text: string): string =>
  foldText(text)
    .replace(/\p{Pd}/gu, '-')
    .replace(/[„“”"‘’']/g, '');

export function SearchResults({ query, ...props }: ListProps & { query: string }): ReactNode {
  const { content } = props.editor;
  // Not again at each key press in a field: a result would vanish as it is being corrected.
  const [searched] = useState(content);
  const index = useMemo(
    () =>
      [...searched.places.values()].flatMap(([place]) => {
        const leaf = place?.node;
        if (!leaf || leaf.kind === 'group') return [];
        const words = searched.languages.map((lang) => wordsAt(searched, leaf, lang));
        return {
          key: leaf.key,
          text: fold([leaf.kind === 'value' ? leaf.label : '', ...words].join(' ')).replace(
            /\s/g,
            ' ',
          ),
        };
      }),
    [searched],
  );
  const words = fold(query).split(/\s+/);
  const found = index
    .filter(({ text }) => words.every((word) => text.includes(word)))
    .flatMap(({ key }) => content.places.get(key)?.[0] ?? []);
  if (found.length === 0)
    return <EmptyState icon={SearchX} title="Żaden tekst nie zawiera tych słów" />;
  return (
    <>
      <p className="muted small list-note" role="status">
        Znalezione teksty: {found.length}
        {found.length > MAX_RESULTS && `. Pokazujemy pierwsze ${MAX_RESULTS}.`}
      </p>
      {found.slice(0, MAX_RESULTS).map((place) => (
        <Row key={place.node.key} {...props} place={place} trail={trailOf(content, place)} />
      ))}
    </>
  );
}
