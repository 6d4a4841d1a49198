import { useState, type ReactNode } from 'react';
import type { LoginView } from '#contract/panel-accounts';
import type { LoginMethod } from '#contract/panel-session';
import { STAFF_SESSION_HOURS } from '#contract/retention';
import { Card } from '../layout/screen';
import { Badge } from '../ui/badge';
import { Button } from '../ui/button';
import { formatMoment } from '../ui/format';
import { ChangeDialog } from './change-dialog';
import { OwnPasswordField } from './secret-fields';
import { OWN_ACCOUNT_URL } from './use-account-change';

const METHOD_NAMES: Record<LoginMethod, string> = {
  password: 'hasło',
  totp: 'hasło i kod z aplikacji',
  recovery_code: 'hasło i kod zapasowy',
};

export function Logins({ logins }: { logins: LoginView[] }): ReactNode {
  const [asking, setAsking] = useState(false);
  return (
    <Card title="Aktywne sesje" hint={`Sesja wygasa po ${STAFF_SESSION_HOURS} godzinach.`}>
      <ul className="entries">
        {logins.map(({ startedAt, browser, method, current }, place) => (
          <li key={place}>
            <div>
              {browser ?? 'Nieznana przeglądarka lub skrypt'}
              <p className="muted small">
                <time dateTime={startedAt}>{formatMoment(startedAt)}</time> · {METHOD_NAMES[method]}
              </p>
            </div>
            {current && <Badge tone="accent">Ta sesja</Badge>}
          </li>
        ))}
      </ul>
      {logins.length > 1 && (
        <div>
          <Button onClick={() => setAsking(true)}>Zakończ pozostałe sesje</Button>
        </div>
      )}
      {asking && (
        <ChangeDialog
          title="Zakończyć pozostałe sesje?"
          confirmLabel="Zakończ sesje"
          url={`${OWN_ACCOUNT_URL}/end-other-logins`}
          onClose={() => setAsking(false)}
        >
          <p>Jeśli którejś z&nbsp;nich nie rozpoznajesz, zmień też hasło.</p>
          <OwnPasswordField />
        </ChangeDialog>
      )}
    </Card>
  );
}
