import type { ReactElement } from 'react';
import { Text } from '../text/text';
import type { Item, List } from './copy';

interface ItemsProps {
  items: List<Item>;
  look: 'rows' | 'columns' | 'cards' | 'steps' | 'figures';
}

/** A list of titled paragraphs. The number of columns follows the number of items. */
export function Items({ items, look }: ItemsProps): ReactElement {
  const shown = Object.values(items);
  const Tag = look === 'steps' ? 'ol' : 'ul';
  return (
    <Tag className={`items plain ${look} of-${shown.length}`}>
      {shown.map(({ title, text, tag }, index) => (
        <li key={index}>
          <h3>{title}</h3>
          {tag && <p className="tag">{tag}</p>}
          <p className="text">
            <Text>{text}</Text>
          </p>
        </li>
      ))}
    </Tag>
  );
}
