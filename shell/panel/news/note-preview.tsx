import type { ReactNode } from 'react';
import type { Language } from '#contract/language';
import { Loading } from '../ui/states';
import type { NoteEditor } from './use-note';
import { NEWS_URL } from './work';

/** The real page, with the saved draft. */
export function NotePreview({ editor, lang }: { editor: NoteEditor; lang: Language }): ReactNode {
  const { id, view, isSaved, saveError, conflict } = editor;
  if (!isSaved && !saveError && !conflict) return <Loading />;
  if (!view?.[lang]) return <p className="muted">Podgląd pojawi się, gdy coś napiszesz.</p>;
  return (
    <iframe
      className="note-preview"
      title="Podgląd wpisu"
      src={`${NEWS_URL}/${id}/page?lang=${lang}&revision=${view.revision}`}
      // The site's pages refuse to be framed, so a link would lead to an error.
      onLoad={({ currentTarget }) =>
        currentTarget.contentDocument?.addEventListener('click', (click) => click.preventDefault())
      }
    />
  );
}
