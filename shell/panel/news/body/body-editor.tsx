import { EditorContent, useEditor } from '@tiptap/react';
import { X } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import type { Language } from '#contract/language';
import { Button } from '../../ui/button';
import { Notice } from '../../ui/states';
import { toDocument } from './from-markdown';
import { LinkDialog } from './link-dialog';
import { PictureDialog } from './picture-dialog';
import { DescribePicture } from './picture-view';
import { EXTENSIONS } from './schema';
import { toMarkdown } from './to-markdown';
import { Toolbar, type DialogName } from './toolbar';
import { displaced, pasteProps, settleUploads, type UpdatePastes } from './pasting';
import './body-editor.css';

/** Keeps the caret from under the sticky toolbar. */
const CLEARANCE = { top: 190, bottom: 80, left: 0, right: 0 };

interface BodyEditorProps {
  /** The first Markdown only. Another text needs another `key`. */
  value: string;
  onChange: (markdown: string) => void;
  leftOut: string[];
  onPastes: UpdatePastes;
  lang: Language;
  label: string;
  describedBy?: string;
  invalid?: boolean;
}

export function BodyEditor(props: BodyEditorProps): ReactNode {
  const { value, onChange, leftOut, onPastes, lang, label, describedBy, invalid } = props;
  const [content] = useState(() => toDocument(value));
  const [dialog, setDialog] = useState<DialogName>();
  // The editor that this one replaces is still in the page.
  const [hadFocus] = useState(() => !!document.querySelector(`.body-text [lang=${lang}]:focus`));
  const wasAddingPicture = useRef(
    !!document.querySelector(`.body-editor:has([lang=${lang}]) .body-file`),
  );
  const reported = useRef<string>(undefined);

  const editor = useEditor({
    extensions: EXTENSIONS,
    content,
    autofocus: hadFocus && 'end',
    // The panel's policy allows no inline style sheet.
    injectCSS: false,
    // A typed "1." or "*" stays what it is.
    enableInputRules: false,
    enablePasteRules: ['link'],
    editorProps: {
      ...pasteProps(onPastes, (doc) => onChange(toMarkdown(doc))),
      scrollMargin: CLEARANCE,
      scrollThreshold: CLEARANCE,
      attributes: {
        role: 'textbox',
        lang,
        'aria-multiline': 'true',
        'aria-label': label,
        'aria-invalid': String(!!invalid),
        ...(describedBy && { 'aria-describedby': describedBy }),
      },
    },
    onUpdate(update) {
      settleUploads(update.editor.view);
      // The library also tidies the document by itself, which changes no Markdown.
      reported.current ??= toMarkdown(update.transaction.before);
      const markdown = toMarkdown(update.editor.state.doc);
      if (markdown === reported.current) return;
      reported.current = markdown;
      onChange(markdown);
    },
  });

  useEffect(() => {
    if (wasAddingPicture.current) onPastes(displaced);
    wasAddingPicture.current = false;
  }, [onPastes]);

  // The cleanup runs after the dialog's own, which hands the focus to a button.
  useEffect(() => {
    if (dialog) return () => void (editor.isDestroyed || editor.commands.focus());
  }, [dialog, editor]);
  const close = () => setDialog(undefined);

  return (
    <div className="body-editor">
      <div className="body-head">
        <Toolbar editor={editor} onOpen={setDialog} />
        {leftOut.length > 0 && (
          <Notice tone="warning" role="alert">
            {leftOut.map((problem) => (
              <p key={problem}>{problem}</p>
            ))}
            <Button tone="quiet" icon={X} compact onClick={() => onPastes(() => ({ leftOut: [] }))}>
              Zamknij komunikat
            </Button>
          </Notice>
        )}
      </div>
      <DescribePicture value={() => setDialog('picture')}>
        <EditorContent editor={editor} className="body-text" />
      </DescribePicture>
      {dialog === 'link' && <LinkDialog editor={editor} onClose={close} />}
      {dialog === 'picture' && (
        <PictureDialog editor={editor} onPastes={onPastes} onClose={close} />
      )}
    </div>
  );
}
