import type { ReactElement } from 'react';
import type { FaqCopy } from './copy';
import { Section } from './section';
import { Text } from '../text/text';

export function Faq({ copy }: { copy: FaqCopy }): ReactElement {
  return (
    <Section copy={copy}>
      <div className="faq">
        {Object.values(copy.questions).map(({ question, answer }, index) => (
          <details key={index} open={index === 0}>
            <summary>{question}</summary>
            <p>
              <Text>{answer}</Text>
            </p>
          </details>
        ))}
      </div>
    </Section>
  );
}
