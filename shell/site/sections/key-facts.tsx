import type { ReactElement } from 'react';
import { Text } from '../text/text';
import type { KeyFactsCopy } from './copy';

export function KeyFacts({ copy }: { copy: KeyFactsCopy }): ReactElement {
  const facts = {
    'Kogo dotyczy': copy.audience,
    'Co otrzymujesz': copy.outcome,
    'Ile to trwa': copy.duration,
  };
  return (
    <div className="ink">
      <dl className="key-facts wrap">
        {Object.entries(facts).map(([question, answer]) => (
          <div key={question}>
            <dt className="label">{question}</dt>
            <dd>
              <Text>{answer}</Text>
            </dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
