import type { ReactNode } from 'react';
import type { PasswordLinkView } from '#contract/panel-accounts';
import { Card } from '../layout/screen';
import { SnippetCode } from '../snippets/snippet-code';
import { formatMoment } from '../ui/format';
import { useFocusOnMount } from '../ui/use-focus-on-mount';

export function IssuedLink({ link }: { link: PasswordLinkView }): ReactNode {
  return (
    <div ref={useFocusOnMount()} className="issued-link" tabIndex={-1}>
      <Card
        title={`Link dla konta ${link.username}`}
        hint={`Przekaż go tej osobie zaufanym kanałem: panel go nie wysyła i nie pokaże ponownie. Działa jeden raz, do ${formatMoment(link.expiresAt)}.`}
      >
        <SnippetCode code={link.url} label="Kopiuj link" />
      </Card>
    </div>
  );
}
