import type { ReactNode } from 'react';
import type { EnrolmentView, RecoveryCodesView } from '#contract/panel-accounts';
import { Button } from '../ui/button';
import { onSubmitFields } from '../ui/field';
import { ActionError } from '../ui/states';
import { useFocusOnMount } from '../ui/use-focus-on-mount';
import { QrCode } from './qr-code';
import { AppCodeField } from './secret-fields';
import { OWN_ACCOUNT_URL, useAccountChange } from './use-account-change';

interface EnrolmentProps {
  enrolment: EnrolmentView;
  onDone: (answer: RecoveryCodesView) => void;
  onCancel: () => void;
}

export function Enrolment({ enrolment, onDone, onCancel }: EnrolmentProps): ReactNode {
  const url = `${OWN_ACCOUNT_URL}/second-factor/confirm`;
  const confirm = useAccountChange<RecoveryCodesView>('POST', url);
  const submit = (fields: object): void => confirm.mutate(fields, { onSuccess: onDone });

  return (
    <form className="stack" method="post" onSubmit={onSubmitFields(submit)}>
      <p ref={useFocusOnMount()} tabIndex={-1}>
        Zeskanuj kod QR aplikacją uwierzytelniającą, na przykład Google Authenticator, Microsoft
        Authenticator lub Aegis.
      </p>
      <div className="enrolment-key">
        <QrCode text={enrolment.uri} label="Kod QR z kluczem do aplikacji uwierzytelniającej" />
        <div className="stack small">
          <p>
            Nie możesz go zeskanować? <a href={enrolment.uri}>Otwórz aplikację na tym urządzeniu</a>{' '}
            albo wpisz w&nbsp;niej klucz:
          </p>
          <code>{enrolment.key.replace(/.{4}(?!$)/g, '$& ')}</code>
        </div>
      </div>
      <AppCodeField />
      <ActionError error={confirm.error} />
      <div className="cluster">
        <Button type="submit" tone="primary" busy={confirm.isPending}>
          Potwierdź kod
        </Button>
        <Button onClick={onCancel}>Anuluj</Button>
      </div>
    </form>
  );
}
