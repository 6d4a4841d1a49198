import { useEffect, type ReactNode } from 'react';
import { RECENT_PASSWORD_MINUTES } from '#contract/panel-session';
import { OwnPasswordField } from '../accounts/secret-fields';
import { useAccountChange } from '../accounts/use-account-change';
import { closePasswordPrompt, usePasswordPrompt } from '../data/password-prompt';
import { SESSION_URL } from '../data/query-client';
import { Dialog } from '../ui/dialog';

export function PasswordDialog({ onClose }: { onClose: (given: boolean) => void }): ReactNode {
  const confirm = useAccountChange('POST', `${SESSION_URL}/confirm`);
  return (
    <Dialog
      title="Podaj hasło ponownie"
      confirmLabel="Potwierdź"
      action={confirm}
      onConfirm={(fields) => confirm.mutate(fields, { onSuccess: () => onClose(true) })}
      onClose={() => onClose(false)}
    >
      <p>
        Eksport i&nbsp;usuwanie danych lub kont wymagają hasła. Przez następne{' '}
        {RECENT_PASSWORD_MINUTES}&nbsp;minut nie zapytamy o&nbsp;nie ponownie.
      </p>
      <OwnPasswordField label="Twoje hasło" />
    </Dialog>
  );
}

/** Opens over whatever asked, which so keeps what was typed into it. */
export function PasswordPrompt(): ReactNode {
  const isAsked = usePasswordPrompt(({ waiting }) => waiting.length > 0);
  // If the login ends meanwhile, the next one must not find an erasure waiting.
  useEffect(() => () => closePasswordPrompt(false), []);
  return isAsked && <PasswordDialog onClose={closePasswordPrompt} />;
}
