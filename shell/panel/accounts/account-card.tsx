import { KeyRound, LogOut, Pencil, ShieldCheck, ShieldOff, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import type { AccountView } from '#contract/panel-accounts';
import { Card } from '../layout/screen';
import { useSession } from '../session/session';
import { Badge } from '../ui/badge';
import { Button } from '../ui/button';
import { Facts } from '../ui/facts';
import { formatMoment } from '../ui/format';
import type { AccountAction } from './account-dialogs';
import { ROLE_NAMES } from './role-names';

function Access({ account }: { account: AccountView }): ReactNode {
  if (!account.active) {
    return account.linkExpiresAt ? (
      <Badge tone="accent">Czeka na ustawienie hasła</Badge>
    ) : (
      <Badge tone="danger">Zaproszenie nieważne</Badge>
    );
  }
  return account.secondFactor ? (
    <Badge tone="success" icon={ShieldCheck}>
      Hasło i kod
    </Badge>
  ) : (
    <Badge tone="warning">Samo hasło</Badge>
  );
}

interface AccountCardProps {
  account: AccountView;
  onAsk: (action: AccountAction) => void;
}

export function AccountCard({ account, onAsk }: AccountCardProps): ReactNode {
  const { username, fullName, email, role, active, secondFactor, linkExpiresAt } = account;
  const own = useSession().username === username;
  return (
    <Card title={own ? `${username} (Ty)` : username}>
      <Facts
        rows={[
          ['Imię i nazwisko', fullName ?? 'Nie podano'],
          ['E-mail', email ?? 'Nie podano'],
          ['Rola', ROLE_NAMES[role]],
          ['Logowanie', <Access account={account} />],
          ['Link ważny do', linkExpiresAt && formatMoment(linkExpiresAt)],
        ]}
      />
      <div className="cluster card-foot">
        <Button icon={Pencil} onClick={() => onAsk('edit')}>
          Edytuj
        </Button>
        {!own && (
          <>
            <Button icon={KeyRound} tone="quiet" onClick={() => onAsk('link')}>
              {active ? 'Link do zmiany hasła' : 'Nowy link'}
            </Button>
            {secondFactor && (
              <Button icon={ShieldOff} tone="quiet" onClick={() => onAsk('reset')}>
                Zresetuj weryfikację
              </Button>
            )}
            {active && (
              <Button icon={LogOut} tone="quiet" onClick={() => onAsk('end_logins')}>
                Zakończ sesje
              </Button>
            )}
            <Button icon={Trash2} tone="quiet" onClick={() => onAsk('remove')}>
              Usuń
            </Button>
          </>
        )}
      </div>
    </Card>
  );
}
