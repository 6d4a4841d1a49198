import { useState, type ReactNode } from 'react';
import type { GroupNode } from '#contract/content';
import type { Language } from '#contract/language';
import { Field, Select } from '../ui/field';
import { Segments } from '../ui/segments';
import { isInRecord, LANGUAGE_NAMES } from './describe';
import { EditPane } from './edit-pane';
import { PagePreview, type WIDTHS } from './page-preview';
import { PageTexts, SearchResults } from './text-list';
import type { Editor } from './use-editor';
import type { Selection } from './use-selection';

const isPhone = (): boolean => matchMedia('(width < 768px)').matches;

export function Workspace({
  editor,
  selection,
}: {
  editor: Editor;
  selection: Selection;
}): ReactNode {
  const { content } = editor;
  const { part, page, place, choice, select, showPart, close } = selection;
  const [query, setQuery] = useState('');
  const [lang, setLang] = useState<Language>('pl');
  const isRecord = isInRecord(content, place?.node.key);
  const [chosenDevice, setDevice] = useState<keyof typeof WIDTHS>();
  // Beside a record's fields there is room for a phone's page alone.
  const device = chosenDevice ?? (isPhone() || isRecord ? 'phone' : 'desktop');
  /** On a narrow screen, the one of the two that shows. A part that is no page opens as its list. */
  const [sides, setSides] = useState<Partial<Record<string, 'preview' | 'list'>>>({});
  const sideKey = part.paths ? 'pages' : part.key;
  const side = sides[sideKey] ?? (part.paths ? 'preview' : 'list');
  const list = { editor, selected: place?.node.key, onSelect: select };

  return (
    <div
      className="workspace"
      data-record={isRecord || undefined}
      data-side={query.trim() ? 'list' : side}
    >
      <div className="workspace-pick">
        <Select
          label="Strona"
          value={part.key}
          options={content.parts.map(({ key, label = '' }: GroupNode) => [key, label])}
          onChange={(key) => {
            setQuery('');
            showPart(key);
          }}
        />
        <Field label="Szukaj we wszystkich tekstach">
          <input type="search" value={query} onChange={({ target }) => setQuery(target.value)} />
        </Field>
      </div>
      <div className="workspace-view cluster">
        <Segments
          label="Widok"
          value={side}
          options={[
            ['preview', 'Podgląd'],
            ['list', 'Lista'],
          ]}
          onChange={(next) => setSides({ ...sides, [sideKey]: next })}
        />
        <p className="muted small">Kliknij tekst w&nbsp;podglądzie, aby go zmienić.</p>
        {content.languages.length > 1 && (
          <Segments
            label="Język podglądu"
            value={lang}
            options={content.languages.map((each) => [each, LANGUAGE_NAMES[each]])}
            onChange={setLang}
          />
        )}
        <Segments
          label="Szerokość podglądu"
          value={device}
          options={[
            ['desktop', 'Komputer'],
            ['phone', 'Telefon'],
          ]}
          onChange={setDevice}
        />
      </div>
      <section className="text-list" aria-label="Teksty">
        {query.trim() ? (
          <SearchResults {...list} query={query} />
        ) : (
          <PageTexts {...list} page={part} />
        )}
      </section>
      <PagePreview
        {...{ editor, device }}
        path={page.paths?.[lang] ?? '/'}
        selected={list.selected}
        section={part.anchor?.[lang]}
        onSelect={select}
      />
      {place && choice && (
        <EditPane {...{ editor, place, choice }} onSelect={select} onClose={close} />
      )}
    </div>
  );
}
