import type { ReactNode } from 'react';
import type { Language } from '#contract/language';
import { NOTE_LIMITS, notePath, slugOf, type NoteText } from '#contract/news';
import type { NoteFaults } from '#contract/note-faults';
import { BodyEditor } from './body/body-editor';
import { NoteField } from './note-field';
import type { NoteEditor } from './use-note';
import { followsTitle, updateWork } from './work';

interface TextsProps {
  editor: NoteEditor;
  lang: Language;
  text: NoteText;
  faults: NoteFaults;
}

/** The note's words in one language. */
export function NoteTexts({ editor, lang, text, faults }: TextsProps): ReactNode {
  const change = (fields: Partial<NoteText>) =>
    editor.change((note) => ({ [lang]: note[lang] && { ...note[lang], ...fields } }));
  const fault = (name: keyof NoteText) => faults[`${lang}.${name}`];
  const isOut = !!editor.view?.published;
  const follows = followsTitle(text, lang, editor.view);

  return (
    <>
      <NoteField label="Tytuł" fault={fault('title')}>
        {(props) => (
          <input
            {...props}
            className="note-title"
            lang={lang}
            maxLength={1000}
            value={text.title}
            onChange={({ target: { value: title } }) =>
              change(follows ? { title, slug: slugOf(title) } : { title })
            }
          />
        )}
      </NoteField>
      <NoteField
        label="Wstęp"
        hint={`Dwa lub trzy zdania, widoczne też na liście i w wyszukiwarkach. Znaki: ${text.lead.length} z ${NOTE_LIMITS.lead}.`}
        fault={fault('lead')}
      >
        {(props) => (
          <textarea
            {...props}
            lang={lang}
            rows={3}
            value={text.lead}
            onChange={({ target }) => change({ lead: target.value })}
          />
        )}
      </NoteField>
      <NoteField label="Treść" hint="Możesz wkleić tekst z Worda." fault={fault('body')}>
        {(props) => (
          <BodyEditor
            key={editor.loads[lang]}
            {...{ lang, label: 'Treść', value: text.body }}
            describedBy={props['aria-describedby']}
            invalid={props['aria-invalid']}
            leftOut={editor.leftOut}
            onPastes={(update) => updateWork(editor.id, update)}
            onChange={(body) => editor.changeBody(lang, body)}
          />
        )}
      </NoteField>
      <NoteField
        label="Adres"
        hint={`${notePath(lang, text.slug || '…')}${isOut ? ' · Po zmianie stary adres przekieruje na nowy.' : ''}`}
        fault={fault('slug')}
      >
        {(props) => (
          <input
            {...props}
            maxLength={1000}
            spellCheck={false}
            autoCapitalize="none"
            value={text.slug}
            onChange={({ target }) => change({ slug: target.value })}
            onBlur={() => text.slug !== slugOf(text.slug) && change({ slug: slugOf(text.slug) })}
          />
        )}
      </NoteField>
    </>
  );
}
