import { nanoid } from 'nanoid';
import type { ReactNode } from 'react';
import { create } from 'zustand';
import { MAX_NOTE_LENGTH, type MessageDetail } from '../../../api/contract/panel-messages';
import { MESSAGES_URL, useChange } from '../data/query-client';
import { request } from '../data/request';
import { useSession } from '../session/session';
import { Button } from '../ui/button';
import { Field, onSubmitFields } from '../ui/field';
import { formatMoment } from '../ui/format';
import { ActionError } from '../ui/states';

/** The id changes with the text, so sending again after a lost reply stores one note. */
interface Draft {
  id: string;
  text: string;
}

/** In memory only. A draft outlives opening another message, and a login that expires. */
const useDrafts = create<Record<string, Draft | undefined>>(() => ({}));

export function Notes({ message }: { message: MessageDetail }): ReactNode {
  const draftKey = `${useSession().username}/${message.id}`;
  const draft = useDrafts((drafts) => drafts[draftKey]);
  const add = useChange(async (note: Draft) => {
    await request('POST', `${MESSAGES_URL}/${message.id}/notes`, note);
    if (useDrafts.getState()[draftKey] === note) useDrafts.setState({ [draftKey]: undefined });
  });

  return (
    <section className="notes stack">
      <h3>Notatki wewnętrzne</h3>
      {message.notes.length > 0 && (
        <ol>
          {message.notes.map(({ id, author, text, createdAt }) => (
            <li key={id}>
              <p className="small">
                <strong>{author}</strong>{' '}
                <time className="muted" dateTime={createdAt}>
                  {formatMoment(createdAt)}
                </time>
              </p>
              <p className="typed">{text}</p>
            </li>
          ))}
        </ol>
      )}
      <form
        className="stack"
        method="post"
        onSubmit={onSubmitFields(() => draft && add.mutate(draft))}
      >
        <Field label="Nowa notatka">
          <textarea
            rows={3}
            required
            maxLength={MAX_NOTE_LENGTH}
            placeholder="Nadawca zobaczy ją tylko wtedy, gdy poprosi o kopię swoich danych."
            value={draft?.text ?? ''}
            onChange={({ target }) =>
              useDrafts.setState({ [draftKey]: { id: nanoid(), text: target.value } })
            }
          />
        </Field>
        <ActionError error={add.error} />
        <div>
          <Button type="submit" busy={add.isPending}>
            Dodaj notatkę
          </Button>
        </div>
      </form>
    </section>
  );
}
