import { Plus, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Language } from '#contract/language';
import type { NoteFaults } from '#contract/note-faults';
import type { NoteChoices } from '#contract/panel-news';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { NoteRemoval } from './note-removal';
import { NoteSettings } from './note-settings';
import { NoteTexts } from './note-texts';
import type { NoteEditor } from './use-note';
import { BLANK_TEXT } from './work';

function EnglishSwitch({ editor }: { editor: NoteEditor }): ReactNode {
  const [isAsking, setAsking] = useState(false);
  if (!editor.note.en) {
    return (
      <>
        <p className="muted">Bez wersji angielskiej wpis ukaże się tylko po polsku.</p>
        <Button icon={Plus} onClick={() => editor.change(() => ({ en: BLANK_TEXT }))}>
          Dodaj wersję angielską
        </Button>
      </>
    );
  }
  return (
    <>
      <Button icon={Trash2} onClick={() => setAsking(true)}>
        Usuń wersję angielską
      </Button>
      {isAsking && (
        <Dialog
          title="Usunąć wersję angielską?"
          confirmLabel="Usuń"
          tone="danger"
          onConfirm={() => {
            setAsking(false);
            editor.change(() => ({ en: undefined }));
          }}
          onClose={() => setAsking(false)}
        >
          <p>Ze szkicu zniknie od razu, a&nbsp;ze strony po opublikowaniu wpisu.</p>
        </Dialog>
      )}
    </>
  );
}

interface WorkspaceProps extends Pick<NoteChoices, 'people'> {
  editor: NoteEditor;
  lang: Language;
  faults: NoteFaults;
  hidden: boolean;
}

/** What is not in view stays mounted, so that a picture which is still uploading arrives. */
export function NoteWorkspace({ editor, lang, faults, people, hidden }: WorkspaceProps): ReactNode {
  const { pl, en } = editor.note;
  return (
    <div className="note-workspace" hidden={hidden}>
      <div className="card" hidden={lang !== 'pl'}>
        <NoteTexts {...{ editor, faults }} lang="pl" text={pl} />
      </div>
      <div className="card" hidden={lang !== 'en'}>
        {en && <NoteTexts {...{ editor, faults }} lang="en" text={en} />}
        <EnglishSwitch editor={editor} />
      </div>
      <div className="stack">
        <NoteSettings {...{ editor, faults, people }} />
        <NoteRemoval editor={editor} />
      </div>
    </div>
  );
}
