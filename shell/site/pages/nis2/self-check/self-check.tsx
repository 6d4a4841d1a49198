import { useLayoutEffect, useRef, useState, type ReactElement } from 'react';
import { SELF_CHECK_KEY } from '#contract/browser-storage';
import { readStored, writeStored } from '#contract/stored-json';
import { WORDING } from '#shell/site/i18n/wording';
import { isRefilled } from '#shell/site/remotes/native-form';
import { useWindowEvent } from '#shell/site/use-window-event';
import { carryToForm } from './carried-text';
import type { SelfCheckCopy } from './copy';
import { Fields } from './fields';
import { countUnanswered, questionsFor, type Answers, type Question } from './questions';
import { buildReport } from './report';
import { Result } from './result';

interface SelfCheckProps {
  copy: SelfCheckCopy;
  today: string;
}

/** The answers outlive a visit to another page, a reload and a change of language, in this tab only. */
interface Memory {
  answers?: Answers;
  /** The text last carried into the form, which the next one replaces. */
  carried?: string;
}

const recall = () => readStored<Memory>('sessionStorage', SELF_CHECK_KEY);
const remember = (change: Memory) =>
  writeStored('sessionStorage', SELF_CHECK_KEY, { ...recall(), ...change });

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
  const { result } = copy;
  const { typeset, phrases } = WORDING[copy.lang];
  const fields = useRef<HTMLDivElement>(null);
  /** For a browser that stores nothing. */
  const carried = useRef('');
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
  }, []);

  // While this page waited for Back, the answers may have changed on another.
  useWindowEvent('pageshow', (event) => {
    const kept = (event as PageTransitionEvent).persisted && recall().answers;
    if (kept) showAnswers(fields.current, kept);
    takeAnswers();
  });
  useWindowEvent('reduta:contact-sent', () => recall().carried && remember({ carried: undefined }));

  function carry(message: string): void {
    carryToForm(message, recall().carried ?? carried.current);
    carried.current = message;
    remember({ carried: message });
    // Emptied first, so that a screen reader announces the second time too.
    setStatus('');
    setTimeout(() => setStatus(result.carried));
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
            <p className="waiting">{typeset(phrases.questionsLeft(unanswered))}</p>
          )}
        </div>
        {!report && (
          <ul className="outcomes plain" aria-label={result.outcomes}>
            {Object.entries(copy.verdicts).map(([key, verdict]) => (
              <li key={key}>{verdict}</li>
            ))}
          </ul>
        )}
        <p className="note">{result.disclaimer}</p>
        <p className="visually-hidden" role="status">
          {status}
        </p>
      </div>
    </div>
  );
}
