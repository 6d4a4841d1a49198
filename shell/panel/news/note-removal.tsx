import { useMutation } from '@tanstack/react-query';
import { EyeOff, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useLocation } from 'wouter';
import { NEWS_PATH } from '../content/content-tabs';
import { request } from '../data/request';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { scopeOf } from './saving';
import type { NoteEditor } from './use-note';
import { forgetWork, isDeleted, NEWS_URL } from './work';

/** The two ways off the site: for now, and for good. */
export function NoteRemoval({ editor }: { editor: NoteEditor }): ReactNode {
  const { id, view, action } = editor;
  const [, navigate] = useLocation();
  const [dialog, setDialog] = useState<'withdraw' | 'delete'>();
  const remove = useMutation({
    scope: scopeOf(id),
    async mutationFn() {
      await request('DELETE', `${NEWS_URL}/${id}`);
      // Or a change that is not yet saved would bring it back.
      forgetWork(id);
      navigate(NEWS_PATH, { replace: true });
    },
  });
  const close = () => setDialog(undefined);
  if (!view || isDeleted(editor)) return null;
  return (
    <div className="cluster">
      {view.published && (
        <Button
          icon={EyeOff}
          onClick={() => {
            action.reset();
            setDialog('withdraw');
          }}
        >
          Wycofaj ze strony
        </Button>
      )}
      <Button icon={Trash2} onClick={() => setDialog('delete')}>
        Usuń wpis
      </Button>
      {dialog === 'withdraw' && (
        <Dialog
          title="Wycofać wpis ze strony?"
          confirmLabel="Wycofaj"
          action={action}
          onConfirm={() => action.mutate({ seen: editor, published: false }, { onSuccess: close })}
          onClose={close}
        >
          <p>
            Zostanie w&nbsp;panelu jako szkic. Możesz go później opublikować pod tym samym adresem.
          </p>
        </Dialog>
      )}
      {dialog === 'delete' && (
        <Dialog
          title="Usunąć wpis?"
          confirmLabel="Usuń na zawsze"
          tone="danger"
          action={remove}
          onConfirm={() => remove.mutate()}
          onClose={close}
        >
          <p>
            Zniknie ze strony i&nbsp;z&nbsp;panelu, razem ze swoją historią. Nie można tego cofnąć.
          </p>
        </Dialog>
      )}
    </div>
  );
}
