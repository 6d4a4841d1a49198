import type { ReactNode } from 'react';
import type { NoteEvent } from '#contract/news';
import type { NoteFaults } from '#contract/note-faults';
import type { NoteChoices } from '#contract/panel-news';
import { SERVICE_LABELS, SERVICES_WITH_PAGES } from '#contract/services';
import { completeAddress } from '../content/link-picker';
import { Card } from '../layout/screen';
import { Select } from '../ui/field';
import { NoteField } from './note-field';
import type { NoteEditor } from './use-note';

const NO_EVENT: NoteEvent = { startsAt: '', registrationUrl: '', place: '' };

interface SettingsProps {
  editor: NoteEditor;
  faults: NoteFaults;
}

function EventFields({ editor, faults, event }: SettingsProps & { event: NoteEvent }): ReactNode {
  const change = (fields: Partial<NoteEvent>) =>
    editor.change(() => ({ event: { ...event, ...fields } }));
  return (
    <>
      <NoteField label="Początek" hint="Według czasu polskiego." fault={faults['event.startsAt']}>
        {(props) => (
          <input
            {...props}
            type="datetime-local"
            value={event.startsAt.slice(0, 16)}
            onChange={({ target }) => change({ startsAt: target.value })}
          />
        )}
      </NoteField>
      <NoteField
        label="Miejsce"
        hint="Puste pole oznacza wydarzenie online."
        fault={faults['event.place']}
      >
        {(props) => (
          <input
            {...props}
            maxLength={1000}
            value={event.place}
            onChange={({ target }) => change({ place: target.value })}
          />
        )}
      </NoteField>
      <NoteField label="Link do zapisów" fault={faults['event.registrationUrl']}>
        {(props) => (
          <input
            {...props}
            inputMode="url"
            placeholder="https://"
            value={event.registrationUrl}
            onChange={({ target }) => change({ registrationUrl: target.value })}
            onBlur={({ target: { value } }) =>
              value !== completeAddress(value) &&
              change({ registrationUrl: completeAddress(value) })
            }
          />
        )}
      </NoteField>
    </>
  );
}

/** What both languages share. */
export function NoteSettings({
  editor,
  faults,
  people,
}: SettingsProps & Pick<NoteChoices, 'people'>): ReactNode {
  const { date, author, service, event } = editor.note;
  const [day = '', time = ''] = date.split('T');
  const setDate = (...parts: [string, string]) =>
    editor.change(() => ({ date: parts[1] ? parts.join('T') : parts[0] }));
  return (
    <div className="stack note-settings">
      <Card title="Publikacja">
        <div className="note-date">
          <NoteField label="Data" hint="Z przyszłą datą wpis ukaże się sam." fault={faults.date}>
            {(props) => (
              <input
                {...props}
                type="date"
                value={day}
                onChange={({ target }) => setDate(target.value, time)}
              />
            )}
          </NoteField>
          <NoteField label="Godzina" hint="Opcjonalnie.">
            {(props) => (
              <input
                {...props}
                type="time"
                value={time.slice(0, 5)}
                onChange={({ target }) => setDate(day, target.value)}
              />
            )}
          </NoteField>
        </div>
        <Select
          label="Autor"
          value={people.find(({ id }) => id === author)?.id ?? ''}
          options={[
            ['', 'Firma, bez nazwiska'],
            ...people.map(({ id, name }) => [id, name] as const),
          ]}
          onChange={(id) => editor.change(() => ({ author: id || undefined }))}
        />
        {people.length === 0 && (
          <p className="muted small">
            Autorów wybiera się spośród opublikowanych osób z&nbsp;zespołu.
          </p>
        )}
        <Select
          label="Powiązana usługa"
          value={service ?? ''}
          options={[
            ['', 'Żadna'],
            ...SERVICES_WITH_PAGES.map((id) => [id, SERVICE_LABELS.pl[id]] as const),
          ]}
          onChange={(id) => editor.change(() => ({ service: id || undefined }))}
        />
      </Card>
      <Card title="Wydarzenie">
        <label className="tick">
          <input
            type="checkbox"
            checked={!!event}
            onChange={() => editor.change(() => ({ event: event ? undefined : NO_EVENT }))}
          />
          Wpis zapowiada wydarzenie
        </label>
        {event && <EventFields {...{ editor, faults, event }} />}
      </Card>
    </div>
  );
}
