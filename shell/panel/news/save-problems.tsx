import { diffWordsWithSpace } from 'diff';
import type { ReactNode } from 'react';
import { isStatus } from '../../shared/request';
import { describeError, isRefusal } from '../data/request';
import { Button } from '../ui/button';
import { Facts } from '../ui/facts';
import { Notice } from '../ui/states';
import { fieldName, type Clash } from './merge';
import type { NoteEditor } from './use-note';
import { clashesOf, publishFailure, settle, updateWork } from './work';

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
      <strong>{fieldName(field)}</strong>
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
  const { id, conflict, saveError, publishError, isSaved } = editor;
  if (conflict) {
    const { theirs } = conflict;
    const choose = (winner: 'mine' | 'theirs') => {
      updateWork(id, () => ({ publishError: undefined }));
      settle(id, theirs, winner);
    };
    return (
      <Notice tone="warning" role="alert">
        <div className="stack">
          <p>
            Ktoś w międzyczasie {theirs ? 'zmienił to samo miejsce' : 'usunął ten wpis'}.{' '}
            {!isSaved && 'Twoja zmiana nie jest zapisana.'}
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
      {publishError && publishFailure(editor) && (
        <Notice tone="danger" role="alert">
          Wpis {publishFailure(editor)}. {describeError(publishError)}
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
