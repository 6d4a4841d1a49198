import { diffWordsWithSpace } from 'diff';
import type { ReactNode } from 'react';
import { isStatus } from '../../shared/request';
import { describeError, isRefusal } from '../data/request';
import { Button } from '../ui/button';
import { Facts } from '../ui/facts';
import { Notice } from '../ui/states';
import type { Clash } from './merge';
import type { NoteEditor } from './use-note';
import { clashesOf, settle } from './work';

const FIELD_NAMES: Partial<Record<string, string>> = {
  title: 'Tytuł',
  lead: 'Wstęp',
  body: 'Treść',
  slug: 'Adres',
  date: 'Data',
  author: 'Autor',
  service: 'Usługa',
  event: 'Wydarzenie',
  en: 'Wersja angielska',
};
const MAX_QUOTED = 400;

const asText = (value: unknown): string =>
  typeof value === 'string' ? value : Object.values(value ?? {}).join(' · ');

function Clashing({ clash: { field, mine, theirs }, by }: { clash: Clash; by: string }): ReactNode {
  const parts = diffWordsWithSpace(asText(theirs), asText(mine));
  /** Of a long text, only the passages that the other lacks. */
  const quote = (value: unknown, side: 'added' | 'removed') => {
    const own = parts.flatMap((part) => (part[side] ? part.value : [])).join(' … ');
    const text = asText(value).length > MAX_QUOTED ? `… ${own} …` : asText(value);
    return text.slice(0, 3 * MAX_QUOTED) || '(puste)';
  };
  return (
    <>
      <strong>
        {FIELD_NAMES[field.replace(/.*\./, '')]}
        {field.startsWith('en.') && ' (po angielsku)'}
      </strong>
      <Facts
        rows={[
          [by, quote(theirs, 'removed')],
          ['Ty', quote(mine, 'added')],
        ]}
      />
    </>
  );
}

export function SaveProblems({ editor }: { editor: NoteEditor }): ReactNode {
  const { id, conflict, saveError, action } = editor;
  if (conflict) {
    const { theirs } = conflict;
    const choose = (winner: 'mine' | 'theirs') => {
      action.reset();
      settle(id, theirs, winner);
    };
    return (
      <Notice tone="warning" role="alert">
        <div className="stack">
          <p>
            Ktoś w międzyczasie {theirs ? 'zmienił to samo miejsce' : 'usunął ten wpis'}. Twoja
            zmiana nie jest zapisana.
          </p>
          {clashesOf(editor).map((clash) => (
            <Clashing key={clash.field} clash={clash} by={theirs?.savedBy ?? ''} />
          ))}
          <div className="cluster">
            <Button onClick={() => choose('mine')}>Zapisz moją wersję</Button>
            <Button onClick={() => choose('theirs')}>Porzuć moją wersję</Button>
          </div>
        </div>
      </Notice>
    );
  }
  const isTooLong = isStatus(saveError, 413) || isStatus(saveError, 400);
  return (
    <>
      {action.error && action.variables?.published && (
        <Notice tone="danger" role="alert">
          Wpis nie został opublikowany. {describeError(action.error)}
        </Notice>
      )}
      {saveError && (
        <Notice tone="danger" role="alert">
          Nie udało się zapisać szkicu.{' '}
          {isTooLong ? 'Tekst jest o wiele za długi. Skróć go.' : describeError(saveError)}{' '}
          {!isRefusal(saveError) && 'Nie zamykaj tej karty: próbujemy dalej.'}
        </Notice>
      )}
    </>
  );
}
