// Where two texts compete for one place, both are shown until someone chooses.
import type { ReactNode } from 'react';
import { splitSlot, type Slot } from '#contract/content';
import { outdatedSlots } from '#contract/content-edits';
import { oursAt, type Content } from '#contract/content-tree';
import { draftedEdits } from '#contract/panel-content';
import { Button } from '../ui/button';
import { Facts } from '../ui/facts';
import { Notice } from '../ui/states';
import { labelOf, quote, trailOf } from './describe';
import type { Editor } from './use-editor';

function whereIs(content: Content, slot: Slot): string {
  const [aspect, key] = splitSlot(slot);
  const place = content.places.get(key)?.[0];
  const name = place
    ? [trailOf(content, place), labelOf(content, place)].filter(Boolean).join(' › ')
    : key;
  return aspect === 'en' ? `${name} (po angielsku)` : name;
}

export function Conflicts({ editor }: { editor: Editor }): ReactNode {
  const { content, view } = editor;
  const theirs = draftedEdits(view);
  return editor.unsaved
    .filter(({ held }) => held)
    .map(({ slot, value, held }) => {
      const ours = oursAt(content, slot);
      const words = (text?: string | null) => quote(content, slot, text ?? ours ?? '') || '(puste)';
      return (
        <Notice key={slot} tone="warning" role="alert">
          <div className="stack decision">
            <p>
              <strong>{whereIs(content, slot)}.</strong>{' '}
              {held === 'refusal'
                ? 'Serwer odrzucił zapis.'
                : ours === undefined
                  ? 'Ktoś w międzyczasie usunął tę pozycję.'
                  : 'Ktoś w międzyczasie zmienił to samo miejsce.'}{' '}
              Twoja zmiana nie jest zapisana.
            </p>
            <Facts
              rows={[
                [
                  view.draft.changes[slot]?.by ?? 'Teraz',
                  ours === undefined ? null : words(theirs[slot]?.value),
                ],
                ['Ty', words(value)],
              ]}
            />
            <div className="cluster">
              {ours !== undefined && (
                <Button onClick={() => editor.settle(slot, 'mine')}>Zapisz moją wersję</Button>
              )}
              <Button onClick={() => editor.settle(slot, 'theirs')}>Porzuć moją wersję</Button>
            </div>
          </div>
        </Notice>
      );
    });
}

export function OutdatedTexts({ editor }: { editor: Editor }): ReactNode {
  const { content } = editor;
  const slots = outdatedSlots(content).filter((slot) => editor.mayEdit(splitSlot(slot)[1]));
  if (slots.length === 0) return null;
  return (
    <Notice tone="accent">
      <details className="outdated">
        <summary>
          Aktualizacja serwisu zmieniła teksty, które były przez Was edytowane ({slots.length}).
          Porównaj je.
        </summary>
        {slots.map((slot) => {
          const { value = '', ours: was = '' } = content.edits[slot] ?? {};
          const ours = oursAt(content, slot);
          const words = (text: string) => quote(content, slot, text);
          return (
            <div key={slot} className="stack decision">
              <p>
                <strong>{whereIs(content, slot)}.</strong>{' '}
                {ours === undefined
                  ? 'Tego tekstu nie ma już na stronie albo nie można go już edytować.'
                  : 'Na stronie nadal jest Wasz tekst.'}
              </p>
              <Facts
                rows={[
                  ['Wasz tekst', words(value) || '(puste)'],
                  ['Pierwotny, dawniej', words(was) || null],
                  ['Pierwotny, teraz', ours === undefined ? null : words(ours)],
                ]}
              />
              <div className="cluster">
                {ours !== undefined && (
                  <Button onClick={() => editor.change(slot, value)}>Zostaw własny tekst</Button>
                )}
                <Button onClick={() => editor.change(slot, null)}>
                  {ours === undefined ? 'Usuń z tej listy' : 'Użyj nowego tekstu'}
                </Button>
              </div>
            </div>
          );
        })}
      </details>
    </Notice>
  );
}
