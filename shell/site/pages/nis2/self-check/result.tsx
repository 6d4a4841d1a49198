import type { ReactElement } from 'react';
import { distanceTo } from '../../../sections/deadlines';
import { useSite } from '../../../site-context';
import { typeset } from '../../../../shared/typeset';
import type { Answers } from './questions';
import { buildReport } from './report';

export interface ResultProps {
  answers: Answers;
  onCarry: (message: string) => void;
}

export function Result({ answers, onCarry }: ResultProps): ReactElement {
  const { today } = useSite();
  const { verdict, reason, article, deadlines, remarks, message } = buildReport(answers);
  return (
    <>
      <h3>{verdict}</h3>
      <p>{typeset(reason)}</p>
      <p className="tag">{typeset(`Podstawa: ${article}`)}</p>
      {deadlines.length > 0 && (
        <dl className="pairs">
          {deadlines.map(({ date, text }) => (
            <div key={date}>
              <dt>{typeset(text)}</dt>
              <dd>{typeset(`${date} (${distanceTo(date, today)})`)}</dd>
            </div>
          ))}
        </dl>
      )}
      <p className="note">{typeset(remarks.join(' '))}</p>
      <a className="button" href="#formularz" onClick={() => onCarry(message)}>
        Przenieś wynik do formularza
      </a>
    </>
  );
}
