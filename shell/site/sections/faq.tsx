import type { ReactElement } from 'react';
import type { FaqEntry } from '../page';
import { typeset } from '../../shared/typeset';
import { Section } from './section';

const HEADING = { id: 'pytania', label: 'Pytania i odpowiedzi', title: 'Najczęstsze pytania' };

export function Faq({ entries }: { entries: FaqEntry[] }): ReactElement {
  return (
    <Section copy={HEADING}>
      <div className="faq">
        {entries.map(({ question, answer }, index) => (
          <details key={question} open={index === 0} suppressHydrationWarning>
            <summary>{typeset(question)}</summary>
            <p>{typeset(answer)}</p>
          </details>
        ))}
      </div>
    </Section>
  );
}
