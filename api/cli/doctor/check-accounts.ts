import { listActiveAdmins } from '../../auth/last-admin';
import type { AppDatabase } from '../database';
import { findingsOn, type Finding } from './finding';

const onAccounts = findingsOn('Accounts');

export async function checkAccounts(database: AppDatabase): Promise<Finding> {
  const admins = await listActiveAdmins(database);
  if (admins.length === 0) {
    return onAccounts('warn', 'there is no admin. Add one: npx reduta user add NAME');
  }
  const exposed = admins.filter((admin) => !admin.secondFactor).map(({ username }) => username);
  return exposed.length > 0
    ? onAccounts(
        'warn',
        `admin without a second factor: ${exposed.join(', ')}. It is turned on in the panel, under "Moje konto".`,
      )
    : onAccounts('ok', 'every admin has a second factor');
}
