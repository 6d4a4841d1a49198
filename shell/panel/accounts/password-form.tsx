import { useRef, type ReactNode } from 'react';
import { Card } from '../layout/screen';
import { Button } from '../ui/button';
import { onSubmitFields } from '../ui/field';
import { ActionError } from '../ui/states';
import { NewPasswordField, OwnPasswordField } from './secret-fields';
import { OWN_ACCOUNT_URL, useAccountChange } from './use-account-change';

export function PasswordForm(): ReactNode {
  const form = useRef<HTMLFormElement>(null);
  const save = useAccountChange('POST', `${OWN_ACCOUNT_URL}/password`);
  const submit = (fields: object): void =>
    save.mutate(fields, { onSuccess: () => form.current?.reset() });

  return (
    <Card title="Hasło" hint="Zmiana hasła kończy Twoje pozostałe sesje.">
      <form ref={form} className="stack" method="post" onSubmit={onSubmitFields(submit)}>
        <OwnPasswordField label="Obecne hasło" />
        <NewPasswordField />
        <ActionError error={save.error} />
        <div className="cluster">
          <Button type="submit" busy={save.isPending}>
            Zmień hasło
          </Button>
          <span role="status" className="small">
            {save.isSuccess && 'Hasło zostało zmienione'}
          </span>
        </div>
      </form>
    </Card>
  );
}
