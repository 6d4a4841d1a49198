import type { ReactElement } from 'react';
import { WORDING } from '#shell/site/i18n/wording';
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
  const { result } = copy;
  const { typeset, phrases } = WORDING[copy.lang];
  const { verdict, reason, article, deadlines, remarks } = report;
  return (
    <>
      <h3>{verdict}</h3>
      <p>{reason}</p>
      <p className="tag">{`${result.basis} ${article}`}</p>
      {deadlines.length > 0 && (
        <dl className="pairs">
          {deadlines.map(({ date, text }, index) => (
            <div key={index}>
              <dt>{text}</dt>
              <dd>{typeset(`${date} (${phrases.distance(daysBetween(today, date))})`)}</dd>
            </div>
          ))}
        </dl>
      )}
      <p className="note">{remarks.join(' ')}</p>
      <a
        className="button"
        href={copy.formHref}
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
