import { useState, type ReactNode } from 'react';
import { MAX_FULL_NAME, MAX_SIGNATURE, type OwnAccountView } from '#contract/panel-accounts';
import { may } from '#contract/roles';
import { Card } from '../layout/screen';
import { useSession } from '../session/session';
import { Button } from '../ui/button';
import { Field, onSubmitFields } from '../ui/field';
import { ActionError } from '../ui/states';
import { OwnPasswordField } from './secret-fields';
import { OWN_ACCOUNT_URL, useAccountChange } from './use-account-change';

const SIGNATURES = [
  ['pl', 'Podpis po polsku', 'Z poważaniem'],
  ['en', 'Podpis po angielsku', 'Kind regards'],
] as const;

export function ProfileForm({ account }: { account: OwnAccountView }): ReactNode {
  const answers = may(useSession().role, 'enquiries');
  // Until it is edited it follows the account, whose address an admin can change too.
  const [typedEmail, setTypedEmail] = useState<string>();
  const email = typedEmail ?? account.email;
  const save = useAccountChange('PUT', OWN_ACCOUNT_URL);
  const submit = ({ pl, en, ...fields }: Record<string, string>): void =>
    save.mutate(
      { ...fields, signature: answers ? { pl, en } : undefined },
      { onSuccess: () => setTypedEmail(undefined) },
    );

  return (
    <Card
      title={answers ? 'Dane i podpis' : 'Dane'}
      hint={
        answers
          ? 'Klient zobaczy te dane w Twoich odpowiedziach i odpisze na podany adres. Trafią tam też kopie odpowiedzi i powiadomienia o przekazanych Ci sprawach.'
          : undefined
      }
    >
      <form
        className="stack"
        method="post"
        onSubmit={onSubmitFields(submit)}
        onChange={() => save.isSuccess && save.reset()}
      >
        <Field label="Imię i nazwisko">
          <input
            name="fullName"
            defaultValue={account.fullName}
            maxLength={MAX_FULL_NAME}
            autoComplete="name"
          />
        </Field>
        <Field label="Adres e-mail">
          <input
            name="email"
            value={email}
            onChange={({ target }) => setTypedEmail(target.value)}
            inputMode="email"
            autoComplete="email"
            autoCapitalize="none"
            spellCheck={false}
          />
        </Field>
        {email !== account.email && <OwnPasswordField label="Potwierdź zmianę adresu hasłem" />}
        {answers &&
          SIGNATURES.map(([language, label, example]) => (
            <Field key={language} label={`${label} (do ${MAX_SIGNATURE} znaków)`}>
              <textarea
                name={language}
                lang={language}
                rows={4}
                defaultValue={account.signature[language]}
                placeholder={`${example}\n${account.fullName}`}
              />
            </Field>
          ))}
        {answers && (
          <p className="muted small">
            Pusty podpis zastąpimy Twoim imieniem i&nbsp;nazwiskiem oraz danymi firmy.
          </p>
        )}
        <ActionError error={save.error} />
        <div className="cluster">
          <Button type="submit" tone="primary" busy={save.isPending}>
            Zapisz dane
          </Button>
          <span role="status" className="small">
            {save.isSuccess && 'Zapisano'}
          </span>
        </div>
      </form>
    </Card>
  );
}
