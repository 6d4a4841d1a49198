import type { ReactElement } from 'react';
import { typeset } from '../../shared/typeset';
import { RESPONSE_PROMISES } from './response-promises';

export function PromiseList(): ReactElement {
  return (
    <dl className="pairs">
      {RESPONSE_PROMISES.map(({ title, text }) => (
        <div key={text}>
          <dt>{typeset(title)}</dt>
          <dd>{typeset(text)}</dd>
        </div>
      ))}
    </dl>
  );
}
