import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { Pencil, Undo2 } from 'lucide-react';
import { useState, type MouseEvent, type ReactNode } from 'react';
import { slotsOf, splitSlot } from '#contract/content';
import { changedSlots } from '#contract/content-edits';
import { newFaults } from '#contract/content-faults';
import { nodeAt } from '#contract/content-tree';
import type { ContentView } from '#contract/panel-content';
import { dataClient } from '../../shared/data-client';
import { request } from '../data/request';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { Notice } from '../ui/states';
import { ChangeList, LegalDateNotice } from './change-list';
import type { Change } from './changes';
import { leavesOf } from './describe';
import { EXPIRING_URL } from './expiring-certificates';
import { CONTENT_URL, showView, type Editor } from './use-editor';

/** A write that answers with the draft. After a refusal the draft is read again, since ours was old. */
export function useContentChange(action: string): UseMutationResult<void, Error, object> {
  return useMutation({
    mutationFn: async (fields: object) =>
      showView(await request<ContentView>('POST', `${CONTENT_URL}/${action}`, fields)),
    onSuccess: () => dataClient.invalidateQueries({ queryKey: [EXPIRING_URL] }),
    onError: () => dataClient.invalidateQueries({ queryKey: [CONTENT_URL], exact: true }),
  });
}

interface DialogProps {
  editor: Editor;
  onClose: () => void;
}

interface PublishProps extends DialogProps {
  onSelect: (key: string) => void;
  onPublished: () => void;
}

export function PublishDialog({ editor, onSelect, onPublished, onClose }: PublishProps): ReactNode {
  const { view, published: before, content, unsaved } = editor;
  const after = editor.toPublish;
  const faults = newFaults(before, after);
  const changed = changedSlots(before.edits, after.edits);
  const publish = useContentChange('publish');
  const discard = useContentChange('discard');
  const { revision } = view.draft;
  // A colleague's change that arrives while this is open must be seen before it can be published.
  const listed = JSON.stringify(after.edits);
  const [seen, setSeen] = useState(listed);
  const [isOvertaken, setOvertaken] = useState(false);
  const isLeftOut = changedSlots(before.edits, content.edits).some(
    (slot) => !editor.mayEdit(splitSlot(slot)[1]),
  );
  const obstacle =
    slotsOf(faults).length > 0
      ? 'Przed publikacją popraw lub cofnij teksty oznaczone na czerwono.'
      : unsaved.length > 0
        ? 'Ostatnie zmiany nie są jeszcze zapisane.'
        : changed.length === 0 && 'Nie ma zmian do opublikowania.';

  function confirm(): void {
    setOvertaken(seen !== listed);
    setSeen(listed);
    if (seen === listed) publish.mutate({ revision }, { onSuccess: onPublished });
  }

  function actions({ key, slots }: Change): ReactNode {
    const node = nodeAt(content, key);
    const leaf = node && leavesOf(node)[0];
    const authors = [...new Set(slots.flatMap((slot) => view.draft.changes[slot]?.by ?? []))];
    function undo({ currentTarget }: MouseEvent): void {
      // The button is about to vanish.
      currentTarget.closest('dialog')?.focus();
      discard.mutate({ slots, revision }, { onSuccess: () => setSeen('') });
    }
    return (
      <div className="cluster">
        <span className="muted small change-author">{authors.join(', ')}</span>
        {leaf && (
          <Button
            tone="quiet"
            icon={Pencil}
            onClick={() => {
              onClose();
              setTimeout(() => onSelect(leaf.key));
            }}
          >
            Edytuj
          </Button>
        )}
        {authors.length > 0 && (
          <Button tone="quiet" icon={Undo2} onClick={undo}>
            Cofnij
          </Button>
        )}
      </div>
    );
  }
  if (!seen) setSeen(listed);

  return (
    <Dialog
      title="Opublikować te zmiany?"
      confirmLabel="Opublikuj"
      wide
      cannotConfirm={!!obstacle}
      action={discard.error ? discard : publish}
      onConfirm={confirm}
      onClose={onClose}
    >
      <LegalDateNotice {...{ before, after }} />
      {isLeftOut && (
        <Notice tone="neutral">
          Zmiany na stronach prawnych zostaną w&nbsp;szkicu. Opublikuje je administrator.
        </Notice>
      )}
      {isOvertaken && (
        <Notice tone="warning" role="alert">
          Ktoś właśnie zmienił szkic. Przejrzyj zmiany jeszcze raz.
        </Notice>
      )}
      {obstacle && <Notice tone="warning">{obstacle}</Notice>}
      <ChangeList {...{ before, after, faults, actions }} />
    </Dialog>
  );
}

export function DiscardDialog({ editor, onClose }: DialogProps): ReactNode {
  const { changes, revision } = editor.view.draft;
  const [seen, setSeen] = useState(revision);
  const slots = slotsOf(changes).filter((slot) => editor.mayEdit(splitSlot(slot)[1]));
  const authors = [...new Set(slots.map((slot) => changes[slot]?.by))];
  const discard = useContentChange('discard');
  function confirm(): void {
    discard.mutate({ slots, revision: seen }, { onSuccess: onClose });
    setSeen(revision);
  }
  return (
    <Dialog
      title="Odrzucić szkic?"
      confirmLabel="Odrzuć szkic"
      tone="danger"
      action={discard}
      onConfirm={confirm}
      onClose={onClose}
    >
      <p>
        Nieopublikowane zmiany przepadną, a&nbsp;strona zostanie taka, jaka jest.{' '}
        {authors.length > 1 ? 'Autorzy zmian' : 'Autor zmian'}: {authors.join(', ')}.
      </p>
    </Dialog>
  );
}
