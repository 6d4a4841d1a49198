import { useMutation } from '@tanstack/react-query';
import { History } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { NoteVersion } from '#contract/panel-news';
import { CONTENT_VERSION_MONTHS } from '#contract/retention';
import { useLiveQuery } from '../data/query-client';
import { Card } from '../layout/screen';
import { Badge } from '../ui/badge';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { countOf, formatInstant } from '../ui/format';
import { Loaded } from '../ui/states';
import type { NoteEditor } from './use-note';
import { NEWS_URL, openWork } from './work';

export function NoteHistory({
  editor,
  onLoaded,
}: {
  editor: NoteEditor;
  onLoaded: () => void;
}): ReactNode {
  const [chosen, setChosen] = useState<NoteVersion>();
  const history = useLiveQuery<{ versions: NoteVersion[] }>({
    queryKey: [`${NEWS_URL}/${editor.id}/versions`],
  });
  // Read first, so that the version also replaces what a colleague has drafted since.
  const read = useMutation({ mutationFn: () => openWork(editor.id, false) });
  return (
    <Card
      title="Opublikowane wersje"
      hint={`Wersję przechowujemy przez ${countOf(CONTENT_VERSION_MONTHS, 'month')} od zastąpienia jej nowszą.`}
    >
      <Loaded query={history}>
        {({ versions }) => (
          <ol className="entries">
            {versions.length === 0 && (
              <li className="muted">Ten wpis nie był jeszcze publikowany.</li>
            )}
            {versions.map((version, index) => (
              <li key={version.publishedAt}>
                <div>
                  <strong>{formatInstant(version.publishedAt)}</strong>{' '}
                  {index === 0 && editor.view?.published && <Badge tone="success">Bieżąca</Badge>}
                  <p className="muted small">{`${version.publishedBy} · ${version.note.pl.title}`}</p>
                </div>
                <Button
                  icon={History}
                  aria-label={`Wczytaj wersję z ${formatInstant(version.publishedAt)}`}
                  onClick={() => setChosen(version)}
                >
                  Wczytaj
                </Button>
              </li>
            ))}
          </ol>
        )}
      </Loaded>
      {chosen && (
        <Dialog
          title="Wczytać tę wersję do szkicu?"
          confirmLabel="Wczytaj"
          action={read}
          onConfirm={() =>
            read.mutate(undefined, {
              onSuccess() {
                editor.replace(chosen.note);
                onLoaded();
              },
            })
          }
          onClose={() => {
            read.reset();
            setChosen(undefined);
          }}
        >
          <p>
            Wrócą wszystkie jej pola, także adres, data i wersja angielska. Nieopublikowane zmiany
            przepadną. Na stronie nic się nie zmieni, dopóki nie opublikujesz wpisu.
          </p>
        </Dialog>
      )}
    </Card>
  );
}
