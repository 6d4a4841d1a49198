import type { ReactNode } from 'react';
import type { OwnAccountView } from '#contract/panel-accounts';
import { useLiveQuery } from '../data/query-client';
import { Card, Screen } from '../layout/screen';
import { useSession } from '../session/session';
import { Loaded } from '../ui/states';
import { Logins } from './logins';
import { PasswordForm } from './password-form';
import { ProfileForm } from './profile-form';
import { ROLE_NAMES } from './role-names';
import { SecondFactor } from './second-factor';
import { OWN_ACCOUNT_URL } from './use-account-change';

export function OwnAccountScreen(): ReactNode {
  const { username, role } = useSession();
  const query = useLiveQuery<OwnAccountView>({ queryKey: [OWN_ACCOUNT_URL] });

  return (
    <Screen title="Moje konto">
      <p className="muted">
        {username} · {ROLE_NAMES[role]}
      </p>
      <Loaded query={query}>
        {(account) => (
          <div className="card-grid own-account">
            <div>
              <ProfileForm account={account} />
            </div>
            <div>
              <Card title="Weryfikacja dwuetapowa">
                <SecondFactor
                  factor={account.secondFactor}
                  required={account.secondFactorRequired}
                />
              </Card>
              <PasswordForm />
              <Logins logins={account.logins} />
            </div>
          </div>
        )}
      </Loaded>
    </Screen>
  );
}
