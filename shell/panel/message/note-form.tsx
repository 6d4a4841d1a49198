import type { ReactNode } from 'react';
import type { MessageDetail } from '#contract/panel-message-detail';
import { MAX_NOTE_LENGTH } from '#contract/panel-messages';
import { MESSAGES_URL, useChange } from '../data/query-client';
import { request } from '../data/request';
import { Button } from '../ui/button';
import { onSubmitFields } from '../ui/field';
import { LongText } from '../ui/long-text';
import { ActionError } from '../ui/states';
import { useDraft, type Draft } from './drafts';

export function NoteForm({ message }: { message: MessageDetail }): ReactNode {
  const { draft, write, discard } = useDraft(message, 'note');
  const add = useChange(async ({ id, text }: Draft) => {
    await request('POST', `${MESSAGES_URL}/${message.id}/notes`, { id, text });
    discard(id);
  });

  return (
    <form
      className="note-form stack"
      method="post"
      onSubmit={onSubmitFields(() => draft && add.mutate(draft))}
    >
      <LongText
        label="Nowa notatka"
        rows={2}
        limit={MAX_NOTE_LENGTH}
        placeholder="Nadawca zobaczy ją tylko wtedy, gdy poprosi o kopię swoich danych."
        value={draft?.text ?? ''}
        onChange={write}
      />
      <ActionError error={draft ? add.error : null} />
      <div>
        <Button type="submit" busy={add.isPending}>
          Dodaj notatkę
        </Button>
      </div>
    </form>
  );
}
