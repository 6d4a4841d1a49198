import type { ReactNode } from 'react';
import { readGlossary } from '#contract/content-reading';
import type { Content } from '#contract/content-tree';
import type { Language } from '#contract/language';
import type { Format, Span } from '#contract/rich-text';
import { Dialog } from '../ui/dialog';
import { Field } from '../ui/field';
import { leavesOf, wordsAt } from './describe';

interface InsertProps {
  content: Content;
  lang: Language;
  format: Format;
  onChoose: (span: Span) => void;
  onClose: () => void;
}

function options(
  label: string,
  kind: Span['kind'],
  choices: [text: string, words: string][],
): ReactNode {
  return (
    <optgroup key={label} label={label}>
      {choices.map(([text, words]) => (
        <option key={text} value={`${kind} ${text}`}>
          {words}
        </option>
      ))}
    </optgroup>
  );
}

export function InsertDialog({ content, lang, format, onChoose, onClose }: InsertProps): ReactNode {
  const facts = content.parts.find(({ key }) => key === 'facts')?.children ?? [];
  function insert({ choice = '' }: Record<string, string>): void {
    const [kind, ...text] = choice.split(' ');
    onClose();
    // Once the dialog has handed the focus back.
    setTimeout(() => onChoose({ kind: kind as Span['kind'], text: text.join(' ') }));
  }
  return (
    <Dialog title="Wstaw do tekstu" confirmLabel="Wstaw" onConfirm={insert} onClose={onClose}>
      <p className="muted">
        {format === 'rich' && 'Skrót pokazuje czytelnikowi swoje objaśnienie. '}
        Datę lub liczbę zmienisz potem w&nbsp;jednym miejscu, dla wszystkich zdań naraz.
      </p>
      <Field label="Co wstawić">
        <select name="choice">
          {format === 'rich' &&
            options(
              'Skróty ze słownika',
              'term',
              [...readGlossary(content, lang)].map(([term, meaning]) => [
                term,
                `${term}: ${meaning}`,
              ]),
            )}
          {options(
            'Dane firmy i ustawienia',
            'value',
            Object.entries(content.enforced).map(([key, { label, text }]) => [
              key,
              `${label}: ${text[lang]}`,
            ]),
          )}
          {facts
            .filter(({ name }) => name !== 'hosting')
            .map((group) =>
              options(
                group.label ?? '',
                'value',
                leavesOf(group).map((fact) => [
                  fact.key,
                  `${fact.label}: ${wordsAt(content, fact)}`,
                ]),
              ),
            )}
        </select>
      </Field>
    </Dialog>
  );
}
