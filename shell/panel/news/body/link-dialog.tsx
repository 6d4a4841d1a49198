import type { Editor } from '@tiptap/core';
import { Unlink } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { completeAddress } from '../../content/link-picker';
import { Button } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { Field, HintedInput } from '../../ui/field';
import { Notice } from '../../ui/states';
import { isLinkAddress } from '#shell/shared/markdown';

interface LinkDialogProps {
  editor: Editor;
  onClose: () => void;
}

export function LinkDialog({ editor, onClose }: LinkDialogProps): ReactNode {
  const current = editor.getAttributes('link').href as string | undefined;
  const needsWords = !current && editor.state.selection.empty;
  const [isRefused, setRefused] = useState(false);

  function confirm({ address = '', words = '' }: Record<string, string>): void {
    const typed = completeAddress(address);
    const href = typed.replaceAll(' ', /^tel:/i.test(typed) ? '' : '%20');
    if (!isLinkAddress(href) || !URL.canParse(href, location.href)) return setRefused(true);
    const text = words.trim() || address.trim().replace(/^(https?:\/\/|mailto:|tel:)/, '');
    const marks = [{ type: 'link', attrs: { href } }];
    if (needsWords) editor.commands.insertContent({ type: 'text', text, marks });
    else editor.chain().extendMarkRange('link').setLink({ href }).run();
    onClose();
  }
  function remove(): void {
    editor.commands.unsetLink();
    onClose();
  }

  return (
    <Dialog title="Link" confirmLabel="Zastosuj" onConfirm={confirm} onClose={onClose}>
      <HintedInput
        label="Adres"
        hint="Na przykład firma.pl, biuro@firma.pl, tel:+48221234567 albo /kontakt."
        name="address"
        defaultValue={current}
        inputMode="url"
        autoCapitalize="off"
        autoComplete="off"
        aria-invalid={isRefused}
        required
        onChange={() => setRefused(false)}
      />
      {needsWords && (
        <Field label="Tekst linku (opcjonalnie)">
          <input name="words" autoComplete="off" />
        </Field>
      )}
      {current && (
        <div>
          <Button icon={Unlink} onClick={remove}>
            Usuń link
          </Button>
        </div>
      )}
      {isRefused && (
        <Notice tone="danger" role="alert">
          Ten adres jest nieprawidłowy. Wpisz go tak jak w jednym z przykładów.
        </Notice>
      )}
    </Dialog>
  );
}
