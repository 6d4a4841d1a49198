import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { useSession } from '../session/session';
import { SnippetCode } from '../snippets/snippet-code';
import { Button } from '../ui/button';
import { ActionError, Notice } from '../ui/states';
import { useFocusOnMount } from '../ui/use-focus-on-mount';
import { OWN_ACCOUNT_URL, useAccountChange } from './use-account-change';

interface RecoveryCodesProps {
  codes: string[];
  onSaved: () => void;
}

export function RecoveryCodes({ codes, onSaved }: RecoveryCodesProps): ReactNode {
  const { username, publicUrl } = useSession();
  const confirm = useAccountChange('POST', `${OWN_ACCOUNT_URL}/second-factor/codes-saved`);
  const file = [`Kody zapasowe konta ${username}`, `${publicUrl}/panel`, '', ...codes, ''].join(
    '\n',
  );

  return (
    <div className="stack recovery-codes">
      <Notice tone="warning">
        <p ref={useFocusOnMount()} tabIndex={-1}>
          <strong>Zapisz kody zapasowe: widzisz je tylko teraz.</strong> Każdy pozwala raz zalogować
          się bez telefonu, więc nie przechowuj ich w&nbsp;telefonie.
        </p>
      </Notice>
      <SnippetCode code={codes.join('\n')} label="Kopiuj kody" />
      <div className="cluster">
        <a
          className="button secondary"
          href={`data:text/plain;charset=utf-8,${encodeURIComponent(file)}`}
          download="kody-zapasowe.txt"
        >
          <Download aria-hidden /> Pobierz plik
        </a>
        <Button busy={confirm.isPending} onClick={() => confirm.mutate({}, { onSuccess: onSaved })}>
          Kody zapisane
        </Button>
      </div>
      <ActionError error={confirm.error} />
    </div>
  );
}
