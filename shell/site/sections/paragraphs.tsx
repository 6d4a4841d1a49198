import type { ReactElement } from 'react';
import { Text } from '../text/text';

interface ParagraphsProps {
  texts: string[];
  look?: 'prose' | 'callout';
}

export function Paragraphs({ texts, look = 'prose' }: ParagraphsProps): ReactElement {
  return (
    <div className={look}>
      {texts.map((text) => (
        <p key={text}>
          <Text>{text}</Text>
        </p>
      ))}
    </div>
  );
}
