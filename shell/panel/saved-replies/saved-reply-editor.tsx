import { nanoid } from 'nanoid';
import { useEffect, useRef, type ReactNode } from 'react';
import type { Language } from '#contract/language';
import { MAX_REPLY_LENGTH } from '#contract/panel-replies';
import { BLANK_NAMES, type SavedReplyView } from '#contract/saved-replies';
import { useChange } from '../data/query-client';
import { isStatus } from '../../shared/request';
import { request } from '../data/request';
import { Card } from '../layout/screen';
import { Button } from '../ui/button';
import { Field, onSubmitFields, Select } from '../ui/field';
import { LongText } from '../ui/long-text';
import { ActionError } from '../ui/states';
import { SAVED_REPLIES_URL } from './use-saved-replies';

export const LANGUAGE_USES: Record<Language, string> = {
  pl: 'Do zapytań po polsku',
  en: 'Do zapytań po angielsku',
};

interface EditorProps {
  saved: SavedReplyView;
  onChange: (saved: SavedReplyView) => void;
  onClose: () => void;
}

export function SavedReplyEditor({ saved, onChange, onClose }: EditorProps): ReactNode {
  const save = useChange((copy: SavedReplyView) =>
    request('PUT', `${SAVED_REPLIES_URL}/${copy.id}`, copy),
  );
  const store = (copy: SavedReplyView): void => save.mutate(copy, { onSuccess: onClose });
  const title = useRef<HTMLInputElement>(null);
  useEffect(() => title.current?.focus(), []);

  return (
    <form className="saved-editor" method="post" onSubmit={onSubmitFields(() => store(saved))}>
      <Card
        title={saved.revision === 0 ? 'Nowy szablon' : 'Edycja szablonu'}
        hint="Powitanie i podpis dodajemy do każdej odpowiedzi, więc nie trzeba ich tu wpisywać."
      >
        <div className="saved-fields">
          <Field label="Nazwa szablonu">
            <input
              ref={title}
              required
              autoComplete="off"
              value={saved.title}
              onChange={({ target }) => onChange({ ...saved, title: target.value })}
            />
          </Field>
          <Select
            label="Język"
            value={saved.lang}
            options={Object.entries(LANGUAGE_USES) as [Language, string][]}
            onChange={(lang) => onChange({ ...saved, lang })}
          />
        </div>
        <LongText
          label="Treść szablonu"
          lang={saved.lang}
          rows={8}
          limit={MAX_REPLY_LENGTH}
          value={saved.text}
          onChange={(text) => onChange({ ...saved, text })}
        />
        <p className="muted small">
          W miejsce pól {BLANK_NAMES.join(', ')} wstawimy dane z zapytania. Imienia i nazwiska nie
          odmieniamy, więc sprawdź ich formę przed wysłaniem.
        </p>
        <ActionError error={save.error} />
        <div className="cluster">
          <Button type="submit" tone="primary" busy={save.isPending}>
            Zapisz szablon
          </Button>
          {isStatus(save.error, 409) && (
            <Button onClick={() => store({ ...saved, id: nanoid(), revision: 0 })}>
              Zapisz jako nowy
            </Button>
          )}
          <Button tone="quiet" onClick={onClose}>
            Anuluj
          </Button>
        </div>
      </Card>
    </form>
  );
}
