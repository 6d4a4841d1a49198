import { Lock, Undo2 } from 'lucide-react';
import { useId, type ReactNode } from 'react';
import type { Slot, TextNode } from '#contract/content';
import { lengthOf } from '#contract/content-faults';
import { isAdded, oursAt, partsWith, valueAt } from '#contract/content-tree';
import type { Language } from '#contract/language';
import { Button } from '../ui/button';
import { IN_LANGUAGE, labelOf, quote, wordsAt, type Leaf } from './describe';
import { LinkPicker } from './link-picker';
import { TextField, type FieldProps } from './text-field';
import type { Editor } from './use-editor';
import { ValueInput } from './value-input';

export const CONTROLS = '[role=textbox], input:not([hidden]), select, .file-input button';

type LeafProps = Pick<FieldProps, 'editor' | 'place' | 'onSelect'>;

/** One control, with its fault and the way back to our text. */
function SlotField({ editor, place, lang, onSelect }: LeafProps & { lang: Language }): ReactNode {
  const { content } = editor;
  const node = place.node as Leaf;
  const slot: Slot = `${node.kind === 'value' ? 'value' : lang}:${node.key}`;
  const noteId = useId();
  const fault = editor.faults[slot]?.pl;
  const hasTwins = node.kind !== 'value' && content.languages.length > 1;
  const name = labelOf(content, place) + (hasTwins ? ` (${IN_LANGUAGE[lang]})` : '');
  const aria = { 'aria-label': name, 'aria-describedby': noteId, 'aria-invalid': String(!!fault) };
  const heading = <span>{name}</span>;
  const props = { editor, place, lang, aria, heading, onSelect };
  const isOurs = ![...place.parents, node].some(isAdded);
  const isTyped = node.kind === 'plain' || node.kind === 'rich';
  const pages =
    node.kind === 'value' && isOurs
      ? content.parts.filter(
          ({ key }) => key !== 'facts' && partsWith(content, node.key).includes(key),
        )
      : [];

  const notes = [
    isTyped && node.optional && !node.neededWith && 'Opcjonalne.',
    node.hint,
    isTyped && `Znaki: ${lengthOf(content, node, lang)} z ${node.maxLength}`,
    pages.length > 0 && `Występuje w: ${pages.map(({ label }) => label).join(', ')}`,
  ];

  if (!editor.mayEdit(node.key) || (node as TextNode).locked) {
    return (
      <div className="slot-field">
        <div className="field-head">{heading}</div>
        <p className="read-only" lang={lang}>
          {wordsAt(content, node, lang)}
        </p>
      </div>
    );
  }
  return (
    <div className="slot-field">
      {isTyped ? <TextField {...props} /> : <div className="field-head">{heading}</div>}
      {node.kind === 'value' && <ValueInput {...props} />}
      {node.kind === 'link' && (
        <LinkPicker
          {...{ content, place, lang, aria }}
          href={valueAt(content, slot)}
          onChange={(href) => editor.change(slot, href)}
        />
      )}
      <div className="field-foot small">
        <p
          id={noteId}
          className={fault ? 'field-fault' : 'muted'}
          aria-live={fault ? 'polite' : undefined}
        >
          {fault ?? notes.filter(Boolean).join(' ')}
        </p>
        {isOurs && content.edits[slot] && (
          <Button
            tone="quiet"
            icon={Undo2}
            title={quote(content, slot, oursAt(content, slot) ?? '')}
            onClick={({ currentTarget }) => {
              // The button is about to vanish.
              currentTarget.closest('.slot-field')?.querySelector<HTMLElement>(CONTROLS)?.focus();
              editor.change(slot, null);
            }}
          >
            Przywróć oryginał
          </Button>
        )}
      </div>
    </div>
  );
}

function whyLocked(editor: Editor, leaf: Leaf): string | undefined {
  if (leaf.kind !== 'value' && leaf.locked) {
    return leaf.name === 'term'
      ? 'Inne teksty odwołują się do tego skrótu, więc zmienić można tylko jego objaśnienie.'
      : 'Ten tekst opisuje, co oprogramowanie naprawdę zapisuje i kiedy to usuwa, dlatego nie można go zmienić ani ukryć.';
  }
  return editor.mayEdit(leaf.key)
    ? undefined
    : 'To część stron prawnych. Zmienia je tylko administrator.';
}

/** A text in each language, side by side, or the one field of a date or a figure. */
export function LeafFields({ editor, place, onSelect }: LeafProps): ReactNode {
  const leaf = place.node as Leaf;
  const reason = whyLocked(editor, leaf);
  const languages = leaf.kind === 'value' ? (['pl'] as const) : editor.content.languages;
  return (
    <div className="leaf-fields" data-key={leaf.key}>
      {reason && (
        <p className="muted small locked-note">
          <Lock aria-hidden />
          {reason}
        </p>
      )}
      {languages.map((lang) => (
        <SlotField key={lang} {...{ editor, place, lang, onSelect }} />
      ))}
    </div>
  );
}
