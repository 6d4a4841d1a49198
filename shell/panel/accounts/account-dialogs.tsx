import type { ReactNode } from 'react';
import type { AccountView, PasswordLinkView } from '#contract/panel-accounts';
import { refreshSession } from '../session/session';
import { Field } from '../ui/field';
import { AccountFields } from './account-fields';
import { ChangeDialog } from './change-dialog';
import { OwnPasswordField } from './secret-fields';
import { ACCOUNTS_URL } from './use-account-change';

export type AccountAction = 'edit' | 'link' | 'reset' | 'end_logins' | 'remove';

interface InviteProps {
  onLink: (link: PasswordLinkView) => void;
  onClose: () => void;
}

export function InviteDialog({ onLink, onClose }: InviteProps): ReactNode {
  return (
    <ChangeDialog
      title="Zaproszenie do panelu"
      confirmLabel="Utwórz link"
      url={ACCOUNTS_URL}
      onDone={onLink}
      onClose={onClose}
    >
      <Field label="Nazwa użytkownika">
        <input
          name="username"
          placeholder="jan.kowalski"
          autoComplete="off"
          autoCapitalize="none"
          spellCheck={false}
          required
        />
      </Field>
      <AccountFields />
    </ChangeDialog>
  );
}

interface AccountDialogProps extends InviteProps {
  account: AccountView;
  action: AccountAction;
  /** Gets the news of a change that the list does not show. */
  onNews: (text: string) => void;
}

export function AccountDialog(props: AccountDialogProps): ReactNode {
  const { account, action, onLink, onNews, onClose } = props;
  const { username } = account;
  const url = `${ACCOUNTS_URL}/${encodeURIComponent(username)}`;

  switch (action) {
    case 'edit':
      return (
        <ChangeDialog
          title={`Konto ${username}`}
          confirmLabel="Zapisz"
          method="PUT"
          initial={{ role: account.role, email: account.email ?? '' }}
          url={url}
          // The role that changed may be the admin's own.
          onDone={() => void refreshSession()}
          onClose={onClose}
        >
          <AccountFields account={account} />
        </ChangeDialog>
      );
    case 'link':
      return (
        <ChangeDialog
          title={`Link do ustawienia hasła dla konta ${username}`}
          confirmLabel="Utwórz link"
          url={`${url}/password-link`}
          onDone={onLink}
          onClose={onClose}
        >
          <p>
            Link pozwala jeden raz ustawić hasło i&nbsp;unieważnia poprzedni link.
            {account.active && ' Obecne hasło działa, dopóki ktoś nie ustawi nowego.'}
          </p>
          <OwnPasswordField />
        </ChangeDialog>
      );
    case 'reset':
      return (
        <ChangeDialog
          title={`Zresetować weryfikację konta ${username}?`}
          confirmLabel="Zresetuj weryfikację"
          tone="danger"
          url={`${url}/reset-second-factor`}
          onClose={onClose}
        >
          <p>
            Sesje tego konta się zakończą, a&nbsp;do zalogowania wystarczy samo hasło. Najpierw
            upewnij się osobiście lub przez telefon, że prosi o&nbsp;to właściciel konta.
          </p>
          <OwnPasswordField />
        </ChangeDialog>
      );
    case 'end_logins':
      return (
        <ChangeDialog
          title={`Zakończyć sesje konta ${username}?`}
          confirmLabel="Zakończ sesje"
          url={`${url}/end-logins`}
          onDone={() => onNews(`Zakończono sesje konta ${username}.`)}
          onClose={onClose}
        >
          <p>Ta osoba zostanie wylogowana na wszystkich urządzeniach. Hasło się nie zmieni.</p>
        </ChangeDialog>
      );
    case 'remove':
      return (
        <ChangeDialog
          title={`Usunąć konto ${username}?`}
          confirmLabel="Usuń konto"
          tone="danger"
          method="DELETE"
          url={url}
          onDone={() => onNews(`Usunięto konto ${username}.`)}
          onClose={onClose}
        >
          <p>
            Ta osoba od razu straci dostęp do panelu. Jej notatki, odpowiedzi i&nbsp;wpisy
            w&nbsp;dzienniku zostaną.
          </p>
        </ChangeDialog>
      );
  }
}
