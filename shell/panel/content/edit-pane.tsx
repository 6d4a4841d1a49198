import { EyeOff, X } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import type { ContentNode, GroupNode } from '#contract/content';
import {
  formatOf,
  isAdded,
  isHidden,
  isShown,
  isText,
  sourceOf,
  type Content,
  type Place,
} from '#contract/content-tree';
import { valuesIn } from '#contract/rich-text';
import { Button } from '../ui/button';
import { Notice } from '../ui/states';
import { isRemovable, leavesOf, trailOf } from './describe';
import { CONTROLS, LeafFields } from './leaf-fields';
import { AddButtons, PartControls } from './part-controls';
import type { Editor } from './use-editor';

/** The fields of an item, a button or a search result are edited together. */
function fieldsAround(content: Content, place: Place): Place[] {
  const { node, parents } = place;
  const [above, group] = parents.slice(-2);
  const isUnit =
    group &&
    !group.list &&
    (above?.list || ['seo', 'link', 'button', 'transfers'].includes(group.name));
  const leaves = isUnit ? group.children.filter(({ kind }) => kind !== 'group') : [node];
  // A new section or list needs more than its heading.
  const opening =
    isUnit && isAdded(group)
      ? leavesOf(group)
          .filter((leaf) => !leaves.includes(leaf))
          .slice(0, 1)
      : [];
  const quoted = leaves
    .filter(isText)
    .flatMap((text) =>
      content.languages.flatMap((lang) => valuesIn(sourceOf(content, text, lang), formatOf(text))),
    );
  const facts = [...new Set(quoted)].filter((key) => !leaves.some((leaf) => leaf.key === key));
  return [
    ...leaves.map((leaf) => ({ node: leaf, parents })),
    ...opening.flatMap(({ key }) => content.places.get(key)?.[0] ?? []),
    ...facts.flatMap((key) => content.places.get(key)?.at(-1) ?? []),
  ];
}

function whyAbsent(content: Content, chain: ContentNode[]): string | undefined {
  const hidden = chain.find((part) => isHidden(content, part));
  if (hidden)
    return isRemovable(hidden) ? 'Ten fragment jest usunięty ze strony.' : 'Ta sekcja jest ukryta.';
  const isEmptied = (part: ContentNode) =>
    part.hideable && !isAdded(part) && !isShown(content, part, 'pl');
  return chain.some(isEmptied)
    ? 'Tej części nie widać na stronie, bo nie ma w niej żadnej pozycji.'
    : undefined;
}

interface PaneProps {
  editor: Editor;
  place: Place;
  /** Changes with each choice, also of the same text. */
  choice: object;
  onSelect: (key: string) => void;
  onClose: () => void;
}

export function EditPane({ editor, place, choice, onSelect, onClose }: PaneProps): ReactNode {
  const { content, faults } = editor;
  const { node, parents } = place;
  const pane = useRef<HTMLElement>(null);
  const chain = [...parents.slice(1), node];
  const parts = chain
    .map((part, index): [ContentNode, GroupNode] => [part, parents[index] as GroupNode])
    .reverse();
  const [item] = parts.find(([, parent]) => parent.list) ?? [];
  const itemFault = parts.map(([part]) => faults[`state:${part.key}`]?.pl).find(Boolean);
  const absence = whyAbsent(content, chain);
  const otherPages = (content.places.get(node.key) ?? []).filter(
    (other) => other.parents[0] !== parents[0],
  );

  useEffect(() => {
    const own = pane.current?.querySelector(`[data-key="${node.key}"]`);
    // A frame later, when the text box has been drawn.
    const frame = requestAnimationFrame(() =>
      (own?.querySelector<HTMLElement>(CONTROLS) ?? pane.current)?.focus(),
    );
    return () => cancelAnimationFrame(frame);
  }, [choice, node.key]);

  return (
    <section
      ref={pane}
      className="edit-pane"
      aria-label="Edycja tekstu"
      tabIndex={-1}
      onKeyDown={({ key, target }) =>
        key === 'Escape' && !(target as Element).closest('dialog') && onClose()
      }
    >
      <div className="editing-head">
        <h2>{trailOf(content, place)}</h2>
        <Button tone="quiet" compact icon={X} onClick={onClose}>
          Zamknij edycję
        </Button>
      </div>
      <div className="editing-fields">
        {absence && (
          <Notice tone="neutral" icon={EyeOff}>
            {absence}
          </Notice>
        )}
        {isText(node) && otherPages.length > 0 && (
          <p className="muted small">
            Ten sam tekst jest też na stronie:{' '}
            {otherPages.map((other) => other.parents[0]?.label).join(', ')}.
          </p>
        )}
        {fieldsAround(content, place).map((field) => (
          <LeafFields key={field.node.key} editor={editor} place={field} onSelect={onSelect} />
        ))}
        {itemFault && <p className="field-fault small">{itemFault}</p>}
      </div>
      <div className="editing-foot">
        {parts.map(([part, parent]) => (
          <PartControls key={part.key} {...{ editor, part, parent }}>
            {!parent.list?.ofRecords &&
              (part === item || (parent.list && 'anchor' in part && part.anchor)) && (
                <AddButtons editor={editor} list={parent} after={part} onAdded={onSelect} />
              )}
          </PartControls>
        ))}
      </div>
    </section>
  );
}
