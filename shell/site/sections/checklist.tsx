import type { ReactElement } from 'react';
import { Text } from '../text/text';
import type { ChecklistCopy, List } from './copy';

function Checklist({ title, entries }: ChecklistCopy): ReactElement {
  return (
    <div className="checklist">
      <h3>{title}</h3>
      <ul className="plain">
        {Object.entries(entries).map(([key, entry]) => (
          <li key={key}>
            <Text>{entry}</Text>
          </li>
        ))}
      </ul>
    </div>
  );
}

export function Checklists({ lists }: { lists: List<ChecklistCopy> }): ReactElement {
  return (
    <div className="side-by-side">
      {Object.entries(lists).map(([key, list]) => (
        <Checklist key={key} {...list} />
      ))}
    </div>
  );
}
