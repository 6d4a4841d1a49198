import type { ReactNode } from 'react';
import type { AccountView } from '#contract/panel-accounts';
import { ROLES } from '#contract/roles';
import { Field } from '../ui/field';
import { ROLE_NAMES, ROLE_SCOPES } from './role-names';
import { OwnPasswordField } from './secret-fields';

/** What an admin sets on an account, new or not. */
export function AccountFields({ account }: { account?: AccountView }): ReactNode {
  return (
    <>
      <Field label="Adres e-mail (opcjonalnie)">
        <input
          name="email"
          defaultValue={account?.email ?? ''}
          inputMode="email"
          autoComplete="off"
          autoCapitalize="none"
          spellCheck={false}
        />
      </Field>
      <fieldset className="roles">
        <legend>Rola</legend>
        {ROLES.map((role) => (
          <label key={role}>
            <input
              type="radio"
              name="role"
              value={role}
              defaultChecked={role === (account?.role ?? 'consultant')}
            />
            <span>
              {ROLE_NAMES[role]} <span className="muted small">{ROLE_SCOPES[role]}</span>
            </span>
          </label>
        ))}
      </fieldset>
      <OwnPasswordField />
    </>
  );
}
