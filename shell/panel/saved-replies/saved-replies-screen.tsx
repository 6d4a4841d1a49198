import { FileText, Pencil, Plus, Trash2 } from 'lucide-react';
import { nanoid } from 'nanoid';
import { useEffect, useState, type ReactNode } from 'react';
import type { SavedReplyView } from '#contract/saved-replies';
import { useChange } from '../data/query-client';
import { request } from '../data/request';
import { useKept } from '../data/use-kept';
import { Card, Screen } from '../layout/screen';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { EmptyState, Loaded } from '../ui/states';
import { LANGUAGE_USES, SavedReplyEditor } from './saved-reply-editor';
import { SAVED_REPLIES_URL, useSavedReplies } from './use-saved-replies';
import './saved-replies.css';

function RemoveDialog({
  saved,
  onClose,
}: {
  saved: SavedReplyView;
  onClose: () => void;
}): ReactNode {
  const remove = useChange(() => request('DELETE', `${SAVED_REPLIES_URL}/${saved.id}`));
  return (
    <Dialog
      title="Usunąć szablon?"
      confirmLabel="Usuń szablon"
      tone="danger"
      action={remove}
      onConfirm={() => remove.mutate(undefined, { onSuccess: onClose })}
      onClose={onClose}
    >
      <p>Szablon „{saved.title}” zniknie całemu zespołowi. Wysłane odpowiedzi zostaną.</p>
    </Dialog>
  );
}

export function SavedRepliesScreen(): ReactNode {
  const query = useSavedReplies();
  const [edited, setEdited] = useKept<SavedReplyView | null>('saved-reply', null);
  const [removed, setRemoved] = useState<SavedReplyView>();
  const add = (): void => setEdited({ id: nanoid(), title: '', lang: 'pl', text: '', revision: 0 });
  const closeEditor = (): void => setEdited(null);

  // Whatever led here, or closed the editor, is gone, and the keyboard's focus with it.
  const isListing = !edited;
  useEffect(() => {
    if (isListing) document.querySelector('h1')?.focus();
  }, [isListing]);

  return (
    <Screen
      title="Szablony odpowiedzi"
      actions={
        !edited && (
          <Button icon={Plus} tone="primary" onClick={add}>
            Nowy szablon
          </Button>
        )
      }
    >
      {edited ? (
        <SavedReplyEditor saved={edited} onChange={setEdited} onClose={closeEditor} />
      ) : (
        <Loaded query={query}>
          {({ savedReplies }) =>
            savedReplies.length === 0 ? (
              <EmptyState icon={FileText} title="Nie ma jeszcze szablonów">
                <p>
                  Zapisz tekst, który często wysyłasz. Cały zespół wstawi go do odpowiedzi jednym
                  kliknięciem.
                </p>
              </EmptyState>
            ) : (
              <div className="card-grid">
                {savedReplies.map((saved) => (
                  <Card key={saved.id} title={saved.title} hint={LANGUAGE_USES[saved.lang]}>
                    <p className="saved-text typed" lang={saved.lang}>
                      {saved.text}
                    </p>
                    <div className="cluster">
                      <Button icon={Pencil} onClick={() => setEdited(saved)}>
                        Edytuj<span className="visually-hidden">: {saved.title}</span>
                      </Button>
                      <Button icon={Trash2} tone="quiet" onClick={() => setRemoved(saved)}>
                        Usuń<span className="visually-hidden">: {saved.title}</span>
                      </Button>
                    </div>
                  </Card>
                ))}
              </div>
            )
          }
        </Loaded>
      )}
      {removed && <RemoveDialog saved={removed} onClose={() => setRemoved(undefined)} />}
    </Screen>
  );
}
