import { ArrowLeft } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Link, useParams, useSearchParams } from 'wouter';
import type { Language } from '#contract/language';
import { EMPTY_FIELD, noteFaults } from '#contract/note-faults';
import type { NoteChoices } from '#contract/panel-news';
import { PANEL_API } from '#contract/panel-session';
import { RequestError } from '../../shared/request';
import { NEWS_PATH } from '../content/content-tabs';
import { LANGUAGE_NAMES } from '../content/describe';
import { useLiveQuery } from '../data/query-client';
import { Screen } from '../layout/screen';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { warsawNow } from '../ui/format';
import { Segments } from '../ui/segments';
import { Loaded, Notice } from '../ui/states';
import { NoteHistory } from './note-history';
import { NotePreview } from './note-preview';
import { NoteWorkspace } from './note-workspace';
import { publishWarnings } from './publish-warnings';
import { SaveProblems } from './save-problems';
import { NoteBadges } from './state-badges';
import { useNote, useWork, type NoteEditor } from './use-note';
import { isDeleted, isUpToDate, openWork, type Work } from './work';
import './news.css';

const TITLE = 'Wpis';

function statusOf({ isSaved, uploads, saveError, conflict, view }: NoteEditor): string {
  if (uploads > 0) return 'Wysyłanie obrazów…';
  if (!isSaved) return (saveError ?? conflict) ? 'Nie zapisano' : 'Zapisywanie…';
  return view && (view.hasChanges || !view.published) ? 'Szkic zapisany' : '';
}

function OpenNote({ id, choices }: { id: string; choices: NoteChoices }): ReactNode {
  const editor = useNote(id);
  const { note, action, publishError } = editor;
  const view = isDeleted(editor) ? undefined : editor.view;
  const [tab, setTab] = useState<'edit' | 'preview' | 'history'>('edit');
  const [lang, setLang] = useState<Language>('pl');
  const [hasTried, setTried] = useState(false);
  const [asked, setAsked] = useState<Work>();
  const found = noteFaults(note);
  const refused = publishError instanceof RequestError ? publishError.fieldErrors : {};
  // A field that is still empty is no fault until someone wants to publish.
  const early = Object.entries(found).filter(
    ([field, fault]) => !field.startsWith('event.') && fault !== EMPTY_FIELD,
  );
  const faults = { ...refused, ...(hasTried ? found : Object.fromEntries(early)) };
  const path = view?.state === 'published' && view.paths[lang];

  function showFault(fields: string[]): void {
    setTab('edit');
    setLang(fields[0]?.startsWith('en.') ? 'en' : fields[0]?.startsWith('pl.') ? 'pl' : lang);
    // Once the field has been drawn.
    setTimeout(() =>
      [...document.querySelectorAll<HTMLElement>('.note-workspace [aria-invalid=true]')]
        .find((field) => field.checkVisibility())
        ?.focus(),
    );
  }

  function publish(): void {
    const fields = Object.keys(found);
    setTried(fields.length > 0);
    if (fields.length > 0) return showFault(fields);
    const mustAsk = !asked && publishWarnings(editor, warsawNow()).length > 0;
    setAsked(mustAsk ? editor : undefined);
    if (mustAsk) return;
    action.mutate(
      { seen: asked ?? editor, published: true },
      {
        onError: (error) =>
          error instanceof RequestError && showFault(Object.keys(error.fieldErrors)),
      },
    );
  }

  return (
    <Screen
      title={TITLE}
      actions={
        <div className="cluster note-actions">
          <p className="cluster muted small" role="status">
            {statusOf(editor)}
            {view && <NoteBadges {...view} />}
          </p>
          <Button
            tone="primary"
            disabled={isUpToDate(editor)}
            busy={editor.isActing || editor.uploads > 0}
            onClick={publish}
          >
            {note.date > warsawNow()
              ? 'Zaplanuj'
              : view?.published
                ? 'Opublikuj zmiany'
                : 'Opublikuj'}
          </Button>
        </div>
      }
    >
      <div className="cluster note-bar">
        <Link href={NEWS_PATH}>
          <ArrowLeft aria-hidden /> Wszystkie wpisy
        </Link>
        {path && (
          <a href={path} target="_blank" rel="noreferrer">
            Zobacz na stronie
          </a>
        )}
        {(choices.languages.includes('en') || note.en) && tab !== 'history' && (
          <Segments
            label="Język"
            value={lang}
            options={Object.entries(LANGUAGE_NAMES) as [Language, string][]}
            onChange={setLang}
          />
        )}
        <Segments
          label="Część ekranu"
          value={tab}
          options={[
            ['edit', 'Edycja'],
            ['preview', 'Podgląd'],
            ['history', 'Historia'],
          ]}
          onChange={setTab}
        />
      </div>
      <div className="note-problems">
        <SaveProblems editor={editor} />
      </div>
      {hasTried && Object.keys(found).length > 0 && (
        <Notice tone="warning" role="alert">
          Przed publikacją popraw pola oznaczone na czerwono
          {Object.keys(found).some((field) => field.startsWith('en.')) &&
            ', także w wersji angielskiej'}
          .
        </Notice>
      )}
      <NoteWorkspace
        {...{ editor, lang, faults }}
        people={choices.people}
        hidden={tab !== 'edit'}
      />
      {asked && (
        <Dialog
          title="Opublikować mimo to?"
          confirmLabel="Opublikuj"
          onConfirm={publish}
          onClose={() => setAsked(undefined)}
        >
          <p>{publishWarnings(asked, warsawNow()).join(' ')}</p>
        </Dialog>
      )}
      {tab === 'preview' && <NotePreview {...{ editor, lang }} />}
      {tab === 'history' && <NoteHistory editor={editor} onLoaded={() => setTab('edit')} />}
    </Screen>
  );
}

export function NoteScreen(): ReactNode {
  const { id = '' } = useParams();
  const [search] = useSearchParams();
  const choices = useLiveQuery<NoteChoices>({
    queryKey: [`${PANEL_API}/note-choices`],
    // So that unsaved text opens without a connection.
    gcTime: Infinity,
  });
  // A picture that is still uploading belongs to the editor that was left.
  const opened = useLiveQuery({
    queryKey: ['opened note', id],
    queryFn: () => openWork(id, search.has('nowy')).then(() => true),
    enabled: useWork(id).uploads === 0,
  });
  if (choices.data && opened.data) return <OpenNote key={id} id={id} choices={choices.data} />;
  return (
    <Screen title={TITLE}>
      <Loaded<unknown> query={choices.data ? opened : choices}>{() => null}</Loaded>
    </Screen>
  );
}
