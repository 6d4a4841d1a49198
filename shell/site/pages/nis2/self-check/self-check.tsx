import { useEffect, useRef, useState, type ComponentType, type ReactElement } from 'react';
import { typeset } from '../../../../shared/typeset';
import { Fields } from './fields';
import { countUnanswered, questionsFor, type Answers } from './questions';
import type { ResultProps } from './result';
import { VERDICTS } from './verdicts';

function readAnswers(fields: HTMLElement | null): Answers {
  const controls = fields?.querySelectorAll<HTMLInputElement>('select, input:checked') ?? [];
  return Object.fromEntries([...controls].map(({ name, value }) => [name, value]));
}

function progressText(unanswered: number, hasFailed: boolean): string {
  if (hasFailed) return 'Nie udało się wczytać testu. Sprawdź połączenie i odśwież stronę.';
  if (unanswered === 0) return 'Ustalamy wynik…';
  return `Odpowiedz jeszcze na ${unanswered} {pytanie|pytania|pytań}, a wynik pojawi się tutaj.`;
}

/** Not a <form>: there is nothing to submit, so the answers cannot leave the browser. */
export function SelfCheck({ onCarry }: Pick<ResultProps, 'onCarry'>): ReactElement {
  const fields = useRef<HTMLDivElement>(null);
  const [answers, setAnswers] = useState<Answers>({});
  const [Result, setResult] = useState<ComponentType<ResultProps>>();
  const [hasFailed, setFailed] = useState(false);
  const unanswered = countUnanswered(answers);
  const Shown = unanswered === 0 ? Result : undefined;
  const hasStarted = Boolean(answers.kind);

  // Answers given before hydration, or restored by the browser, count too.
  useEffect(() => setAnswers(readAnswers(fields.current)), []);

  useEffect(() => {
    if (!hasStarted) return;
    import('./result').then(
      (module) => setResult(() => module.Result),
      () => setFailed(true),
    );
  }, [hasStarted]);

  return (
    <>
      <div className="self-check needs-js">
        <div
          ref={fields}
          className="questions"
          onChange={() => setAnswers(readAnswers(fields.current))}
        >
          <Fields asked={questionsFor(answers)} />
        </div>
        <div className="result ink">
          <p className="label">Wynik orientacyjny</p>
          <div aria-live="polite">
            {Shown ? (
              <Shown answers={answers} onCarry={onCarry} />
            ) : (
              <p className="waiting">{typeset(progressText(unanswered, hasFailed))}</p>
            )}
          </div>
          {!Shown && (
            <ul className="outcomes plain" aria-label="Możliwe wyniki">
              {Object.values(VERDICTS).map((verdict) => (
                <li key={verdict}>{verdict}</li>
              ))}
            </ul>
          )}
          <p className="note">
            {typeset(
              'To wskazówka, a nie porada prawna. Odpowiedzi zostają w Twojej przeglądarce.',
            )}
          </p>
        </div>
      </div>
      <p className="callout without-js">
        Test wymaga włączonej obsługi JavaScriptu. Możesz też opisać swoją organizację{' '}
        <a href="#formularz">{typeset('w formularzu')}</a>.
      </p>
    </>
  );
}
