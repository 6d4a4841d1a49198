import type { ReactElement } from 'react';
import { useEdition } from '../site-context';
import { Text } from '../text/text';

export function PromiseList(): ReactElement {
  const { shell } = useEdition();
  return (
    <dl className="pairs">
      {Object.entries(shell.responsePromises).map(([key, { title, text }]) => (
        <div key={key}>
          <dt>{title}</dt>
          <dd>
            <Text>{text}</Text>
          </dd>
        </div>
      ))}
    </dl>
  );
}
