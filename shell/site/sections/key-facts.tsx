import type { ReactNode } from 'react';
import { Text } from '../text/text';
import type { KeyFactsCopy } from './copy';
import { useEdition } from '../site-context';

const FACTS = ['audience', 'outcome', 'duration'] as const;

export function KeyFacts({ copy }: { copy: KeyFactsCopy }): ReactNode {
  const { shell } = useEdition();
  if (copy.hidden) return null;
  return (
    <div className="ink">
      <dl className="key-facts wrap">
        {FACTS.map((fact) => (
          <div key={fact}>
            <dt className="label">{shell.keyFacts[fact]}</dt>
            <dd>
              <Text>{copy[fact]}</Text>
            </dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
