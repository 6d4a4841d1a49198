import type { ReactElement } from 'react';
import { Text } from '../text/text';
import { typeset } from '../../shared/typeset';

export interface ChecklistCopy {
  title: string;
  entries: string[];
}

export function Checklist({ title, entries }: ChecklistCopy): ReactElement {
  return (
    <div className="checklist">
      <h3>{typeset(title)}</h3>
      <ul className="plain">
        {entries.map((entry) => (
          <li key={entry}>
            <Text>{entry}</Text>
          </li>
        ))}
      </ul>
    </div>
  );
}
