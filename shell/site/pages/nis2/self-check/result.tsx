import type { ReactElement } from 'react';
import { daysBetween } from '#shell/site/sections/deadlines';
import type { SelfCheckCopy } from './copy';
import type { Report } from './report';

interface ResultProps {
  copy: SelfCheckCopy;
  today: string;
  report: Report;
  onCarry: () => void;
}

export function Result({ copy, today, report, onCarry }: ResultProps): ReactElement {
  const { typeset, distance, result } = copy;
  const { verdict, reason, article, deadlines, remarks } = report;
  return (
    <>
      <h3>{verdict}</h3>
      <p>{typeset(reason)}</p>
      <p className="tag">{typeset(`${result.basis} ${article}`)}</p>
      {deadlines.length > 0 && (
        <dl className="pairs">
          {deadlines.map(({ date, text }) => (
            <div key={date}>
              <dt>{typeset(text)}</dt>
              <dd>{typeset(`${date} (${distance(daysBetween(today, date))})`)}</dd>
            </div>
          ))}
        </dl>
      )}
      <p className="note">{typeset(remarks.join(' '))}</p>
      <a
        className="button"
        href={copy.TO_FORM}
        onClick={(event) => {
          // The link leads to the top of the form, and on a phone the message is a screen below it.
          event.preventDefault();
          onCarry();
        }}
      >
        {result.carry}
      </a>
    </>
  );
}
