import { EditorContent, useEditor as useTextBox, useEditorState } from '@tiptap/react';
import type { EditorView } from '@tiptap/pm/view';
import { Bold, Link, Plus } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import type { TextNode } from '#contract/content';
import { cleanCopy } from '#contract/content-edits';
import { fillValues } from '#contract/content-reading';
import { formatOf, isText, sourceOf, type Place } from '#contract/content-tree';
import type { Language } from '#contract/language';
import { wordsOf, type Span } from '#contract/rich-text';
import { TYPESETTERS } from '../../shared/typesetters';
import { Button } from '../ui/button';
import { InsertDialog } from './insert-dialog';
import { LinkDialog } from './link-picker';
import { addItem } from './list-actions';
import { EXTENSIONS, toDocument, toNode, toSource } from './text-schema';
import type { Editor } from './use-editor';

/** The bullet that Word puts before an item of its list. */
const BULLETS = /^[•·▪o§\p{Co}]\t/gmu;

/** Only the words come in, unless they were copied from one of these fields. */
function pasteWords(view: EditorView, event: ClipboardEvent): boolean {
  if (event.clipboardData?.getData('text/html').includes('data-pm-slice')) return false;
  event.preventDefault();
  const pasted = (event.clipboardData?.getData('text/plain') ?? '').replace(BULLETS, '');
  const [before, after] = [/^ /, / $/].map((edge) => (edge.test(pasted) ? ' ' : ''));
  view.dispatch(view.state.tr.insertText(before + cleanCopy(pasted) + after));
  return true;
}

export interface FieldProps {
  editor: Editor;
  place: Place;
  lang: Language;
  /** The name and the state of the control, for a screen reader. */
  aria: Record<'aria-label' | 'aria-describedby' | 'aria-invalid', string>;
  /** The visible name, which shares a row with the tools. */
  heading: ReactNode;
  onSelect: (key: string) => void;
}

export function TextField({ editor, place, lang, aria, heading, onSelect }: FieldProps): ReactNode {
  const { content } = editor;
  const node = place.node as TextNode;
  const format = formatOf(node);
  const [dialog, setDialog] = useState<'link' | 'insert'>();
  const show = (span: Span): string =>
    TYPESETTERS[lang](wordsOf(fillValues(content, [span], lang))) || span.text;
  const document = toDocument(sourceOf(content, node, lang), format, show);

  /** A field holds one paragraph. In a list of them Enter starts the next, and elsewhere it parts two words. */
  function breakLine(view: EditorView): true {
    const list = place.parents.at(-1);
    const blank = list?.list?.blanks.find(isText);
    if (list && blank) onSelect(addItem(editor, list, blank, node));
    else view.dispatch(view.state.tr.insertText(' ', view.state.selection.to));
    return true;
  }

  const box = useTextBox({
    extensions: EXTENSIONS[format],
    content: document,
    // The panel's policy allows no inline style sheet.
    injectCSS: false,
    editorProps: {
      attributes: { role: 'textbox', 'aria-multiline': 'true', lang, ...aria },
      handleKeyDown: (view, { key }) => key === 'Enter' && breakLine(view),
      handleDrop: (_view, _event, _slice, isMoved) => !isMoved,
      handleDOMEvents: { paste: pasteWords },
    },
    onCreate: ({ editor: { commands, state } }) =>
      commands.setTextSelection(state.doc.content.size),
    onUpdate: (update) =>
      editor.change(`${lang}:${node.key}`, toSource(update.editor.getJSON(), format)),
  });
  const active = useEditorState({
    editor: box,
    selector: (now) => ({
      bold: now.editor.isActive('bold'),
      href: now.editor.getAttributes('link').href as string | undefined,
    }),
  });

  // What is being typed stays as it is, with its spaces. Anything else comes from outside.
  const wanted = JSON.stringify(document);
  const chips = JSON.stringify(
    document.content?.[0]?.content?.map(({ attrs }) => attrs?.shown as unknown).filter(Boolean),
  );
  const shownChips = useRef(chips);
  useEffect(() => {
    const next = JSON.parse(wanted) as typeof document;
    const isSame = cleanCopy(toSource(box.getJSON(), format)) === cleanCopy(toSource(next, format));
    if (!isSame || (shownChips.current !== chips && !box.isFocused))
      box.commands.setContent(next, { emitUpdate: false });
    shownChips.current = chips;
  }, [box, wanted, chips, format]);

  function setLink(href: string, name: string): void {
    const chain = box.chain().focus().extendMarkRange('link');
    if (!href) chain.unsetMark('link').run();
    else if (active.href || !box.state.selection.empty) chain.setMark('link', { href }).run();
    else chain.insertContent(toNode({ kind: 'text', text: name, href }, show)).run();
  }
  const close = () => setDialog(undefined);

  return (
    <>
      <div className="field-head">
        {heading}
        {format === 'rich' && (
          <>
            <Button
              tone="quiet"
              compact
              icon={Bold}
              aria-pressed={active.bold}
              onClick={() => box.chain().focus().toggleMark('bold').run()}
            >
              Pogrubienie
            </Button>
            <Button
              tone="quiet"
              compact
              icon={Link}
              aria-pressed={!!active.href}
              onClick={() => setDialog('link')}
            >
              Link
            </Button>
          </>
        )}
        <Button tone="quiet" icon={Plus} onClick={() => setDialog('insert')}>
          Wstaw
        </Button>
      </div>
      <EditorContent editor={box} className="text-box" />
      {dialog === 'link' && (
        <LinkDialog
          {...{ content, place, lang }}
          href={active.href ?? ''}
          onChoose={setLink}
          onClose={close}
        />
      )}
      {dialog === 'insert' && (
        <InsertDialog
          {...{ content, lang, format }}
          onChoose={(span) =>
            box
              .chain()
              .focus()
              .insertContent(toNode({ ...span, bold: active.bold || undefined }, show))
              .run()
          }
          onClose={close}
        />
      )}
    </>
  );
}
