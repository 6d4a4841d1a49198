import { useMutation } from '@tanstack/react-query';
import type { Editor } from '@tiptap/core';
import { NodeSelection } from '@tiptap/pm/state';
import { useRef, useState, type ReactNode } from 'react';
import { ACCEPTED_TYPES, FILES_PATH, MAX_MEGABYTES } from '#contract/files';
import { uploadFile } from '../../data/upload';
import { Dialog } from '../../ui/dialog';
import { HintedInput } from '../../ui/field';
import { insert, sliceOf } from './insert';
import { displaced, type UpdatePastes } from './pasting';

export const selectedPicture = ({ state: { selection } }: Editor): { alt?: string } | undefined =>
  selection instanceof NodeSelection && selection.node.type.name === 'picture'
    ? selection.node.attrs
    : undefined;

interface PictureDialogProps {
  editor: Editor;
  onPastes: UpdatePastes;
  onClose: () => void;
}

/** Adds a picture, or describes the selected one. */
export function PictureDialog({ editor, onPastes, onClose }: PictureDialogProps): ReactNode {
  const [selected] = useState(() => selectedPicture(editor));
  const [file, setFile] = useState<File>();
  const isCancelled = useRef(false);
  const upload = useMutation({
    mutationFn: (chosen: File) => uploadFile('picture', chosen),
    onMutate: () => onPastes(({ uploads }) => ({ uploads: uploads + 1 })),
    onSettled() {
      // The browser's Back takes the editor away, and the dialog with it.
      if (editor.isDestroyed && !isCancelled.current) onPastes(displaced);
      onPastes(({ uploads }) => ({ uploads: uploads - 1 }));
    },
  });

  function cancel(): void {
    isCancelled.current = true;
    onClose();
  }

  function confirm({ description = '' }: Record<string, string>): void {
    const alt = description.trim();
    if (selected) {
      editor.commands.updateAttributes('picture', { alt });
      onClose();
    } else if (file) {
      // Given here, the callback is dropped if the dialog is cancelled meanwhile.
      upload.mutate(file, {
        onSuccess(name) {
          const picture = editor.schema.node('picture', { src: FILES_PATH + name, alt });
          insert(editor.view, sliceOf([picture]));
          onClose();
        },
      });
    }
  }

  return (
    <Dialog
      title={selected ? 'Opisz obraz' : 'Dodaj obraz'}
      confirmLabel={selected ? 'Zapisz opis' : 'Wstaw obraz'}
      action={upload}
      onConfirm={confirm}
      onClose={cancel}
    >
      {!selected && (
        <HintedInput
          label="Plik"
          hint={`JPEG, PNG, WebP lub AVIF, najwyżej ${MAX_MEGABYTES.picture} MB.`}
          type="file"
          className="body-file"
          accept={ACCEPTED_TYPES.picture}
          required
          onChange={({ target }) => setFile(target.files?.[0])}
        />
      )}
      <HintedInput
        label="Opis obrazu"
        hint="Napisz krótko, co widać na obrazie. Opis usłyszą osoby korzystające z czytnika ekranu."
        name="description"
        defaultValue={selected?.alt}
        autoComplete="off"
        pattern=".*\S.*"
        required
      />
    </Dialog>
  );
}
