import { Check, UserPlus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { AccountsView, AccountView, PasswordLinkView } from '#contract/panel-accounts';
import { useLiveQuery } from '../data/query-client';
import { Screen } from '../layout/screen';
import { AuditLog } from '../privacy/audit-log';
import { Button } from '../ui/button';
import { Loaded, Notice } from '../ui/states';
import { AccountCard } from './account-card';
import { AccountDialog, InviteDialog, type AccountAction } from './account-dialogs';
import { IssuedLink } from './issued-link';
import { ACCOUNTS_URL } from './use-account-change';

export function AccountsScreen(): ReactNode {
  const query = useLiveQuery<AccountsView>({ queryKey: [ACCOUNTS_URL] });
  const [inviting, setInviting] = useState(false);
  const [asked, setAsked] = useState<{ account: AccountView; action: AccountAction }>();
  /** What the last change left to say. */
  const [result, setResult] = useState<PasswordLinkView | string>();

  return (
    <Screen
      title="Konta"
      actions={
        <Button tone="primary" icon={UserPlus} onClick={() => setInviting(true)}>
          Zaproś osobę
        </Button>
      }
    >
      {typeof result === 'object' && <IssuedLink key={result.url} link={result} />}
      {typeof result === 'string' && (
        <Notice tone="success" icon={Check} role="status">
          {result}
        </Notice>
      )}
      <Loaded query={query}>
        {({ accounts }) => (
          <div className="card-grid">
            {accounts.map((account) => (
              <AccountCard
                key={account.username}
                account={account}
                onAsk={(action) => setAsked({ account, action })}
              />
            ))}
          </div>
        )}
      </Loaded>
      <AuditLog initialKind="accounts" />
      {inviting && <InviteDialog onLink={setResult} onClose={() => setInviting(false)} />}
      {asked && (
        <AccountDialog
          {...asked}
          onLink={setResult}
          onNews={setResult}
          onClose={() => setAsked(undefined)}
        />
      )}
    </Screen>
  );
}
