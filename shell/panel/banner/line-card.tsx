import type { ReactNode } from 'react';
import { scriptTag } from '#contract/script-tag';
import { Card } from '../layout/screen';
import { SnippetCode } from '../snippets/snippet-code';

export function LineCard({ script }: { script: string }): ReactNode {
  return (
    <Card
      title="Kod do wklejenia"
      hint="Jedna linia w sekcji head każdej strony. Nie zmienia się przy kolejnych wersjach."
    >
      <SnippetCode code={scriptTag(script)} />
      <p className="muted small">
        Baner wstrzymuje tylko skrypty i&nbsp;ramki, które oznaczysz, na przykład atrybutem{' '}
        <code>data-service=&quot;youtube&quot;</code>. W&nbsp;polityce cookies wstaw{' '}
        <code>{'<reduta-cookie-declaration></reduta-cookie-declaration>'}</code>, a&nbsp;lista usług
        będzie tam zawsze aktualna.
      </p>
    </Card>
  );
}
