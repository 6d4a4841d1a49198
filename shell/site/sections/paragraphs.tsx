import type { ReactElement } from 'react';
import { Text } from '../text/text';
import type { List } from './copy';

interface ParagraphsProps {
  texts: List<string>;
  look?: 'prose' | 'callout';
}

export function Paragraphs({ texts, look = 'prose' }: ParagraphsProps): ReactElement {
  return (
    <div className={look}>
      {Object.entries(texts).map(([key, text]) => (
        <p key={key}>
          <Text>{text}</Text>
        </p>
      ))}
    </div>
  );
}
