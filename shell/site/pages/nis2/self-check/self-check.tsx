import { useLayoutEffect, useRef, useState, type ReactElement } from 'react';
import { isRefilled } from '../../../remotes/native-form';
import { carryToForm } from './carried-text';
import type { SelfCheckCopy } from './copy';
import { Fields } from './fields';
import { recall, remember } from './memory';
import { countUnanswered, questionsFor, type Answers, type Question } from './questions';
import { buildReport } from './report';
import { Result } from './result';

interface SelfCheckProps {
  copy: SelfCheckCopy;
  today: string;
}

function readAnswers(fields: HTMLElement | null): Answers {
  const controls = fields?.querySelectorAll<HTMLInputElement>('select, input:checked') ?? [];
  const answered = [...controls].filter(({ value }) => value);
  return Object.fromEntries(answered.map(({ name, value }) => [name, value]));
}

function showAnswers(fields: HTMLElement | null, answers: Answers): void {
  for (const select of fields?.querySelectorAll('select') ?? []) {
    select.value = answers[select.name as Question] ?? '';
  }
  for (const input of fields?.querySelectorAll('input') ?? []) {
    input.checked = answers[input.name as Question] === input.value;
  }
}

/** Not a <form>: there is nothing to submit, so the answers cannot leave the browser. */
export function SelfCheck({ copy, today }: SelfCheckProps): ReactElement {
  const { typeset, result } = copy;
  const fields = useRef<HTMLDivElement>(null);
  const [answers, setAnswers] = useState<Answers>({});
  const [status, setStatus] = useState('');
  const unanswered = countUnanswered(answers);
  const report = unanswered === 0 && buildReport(copy, answers);

  function takeAnswers(): void {
    const given = readAnswers(fields.current);
    setAnswers(given);
    if (Object.keys(given).length > 0 || recall().answers) remember({ answers: given });
  }

  // Answers given before hydration come before the kept ones, but what the browser refills does not.
  useLayoutEffect(() => {
    const kept = recall().answers;
    const given = kept && isRefilled() ? {} : readAnswers(fields.current);
    showAnswers(fields.current, { ...kept, ...given });
    takeAnswers();

    // While this page waited for Back, the answers may have changed on another.
    function catchUp({ persisted }: PageTransitionEvent): void {
      if (!persisted) return;
      showAnswers(fields.current, recall().answers ?? {});
      takeAnswers();
    }
    const forgetCarried = () => recall().carried && remember({ carried: undefined });
    addEventListener('pageshow', catchUp);
    addEventListener('reduta:contact-sent', forgetCarried);
    return () => {
      removeEventListener('pageshow', catchUp);
      removeEventListener('reduta:contact-sent', forgetCarried);
    };
  }, []);

  function carry(message: string): void {
    carryToForm(message, recall().carried);
    remember({ carried: message });
    // Emptied first, so that a screen reader announces the second time too.
    setStatus('');
    setTimeout(() => setStatus(typeset(result.carried)));
  }

  return (
    <div className="self-check">
      <div ref={fields} className="questions" onChange={takeAnswers}>
        <Fields copy={copy} asked={questionsFor(answers)} />
      </div>
      <div className="result ink">
        <p className="label">{result.label}</p>
        <div aria-live="polite">
          {report ? (
            <Result {...{ copy, today, report }} onCarry={() => carry(report.message)} />
          ) : (
            <p className="waiting">{typeset(result.waiting(unanswered))}</p>
          )}
        </div>
        {!report && (
          <ul className="outcomes plain" aria-label={result.outcomes}>
            {Object.values(copy.verdicts).map((verdict) => (
              <li key={verdict}>{verdict}</li>
            ))}
          </ul>
        )}
        <p className="note">{typeset(result.disclaimer)}</p>
        <p className="visually-hidden" role="status">
          {status}
        </p>
      </div>
    </div>
  );
}
