import { listActiveAdmins } from '../../auth/last-admin';
import type { Config } from '#platform/config/config';
import type { AppDatabase } from '../database';
import { findingsOn, type Finding } from './finding';

const onAccounts = findingsOn('Accounts');

export async function checkAccounts(config: Config, database: AppDatabase): Promise<Finding> {
  const admins = await listActiveAdmins(database);
  if (admins.length === 0) {
    return onAccounts(
      'fail',
      'there is no admin who can log in. Open the link of: npx reduta user invite NAME. Or unlock one: npx reduta user passwd NAME',
    );
  }
  const exposed = admins.filter((admin) => !admin.secondFactor).map(({ username }) => username);
  if (exposed.length > 0) {
    const step = config.staffRequire2fa
      ? 'Whoever logs in first with that password must set it up, so do it now.'
      : 'It is turned on in the panel, under "Moje konto".';
    return onAccounts('fail', `admin without a second factor: ${exposed.join(', ')}. ${step}`);
  }
  return !config.staffRequire2fa && config.publicUrl.startsWith('https:')
    ? onAccounts('warn', 'STAFF_REQUIRE_2FA=0 lets an account work with a password alone')
    : onAccounts('ok', 'every admin has a second factor');
}
