import { Option, type Command } from 'commander';
import { writeAudit } from '../audit/audit-log';
import { addUser, changePassword, listUsers, removeUser, requireUser } from '../auth/accounts';
import { isActive, roleOf, type UserDocument } from '../auth/collections';
import { listActiveAdmins } from '../auth/last-admin';
import { inviteAdmin } from '../auth/password-links';
import { resetSecondFactor } from '../auth/second-factor';
import type { AuditAction } from '#contract/audit';
import { PASSWORD_LENGTH } from '#contract/panel-accounts';
import { PASSWORD_LINK_HOURS } from '#contract/retention';
import { ROLES, type Role } from '#contract/roles';
import { releaseEnquiries } from '../enquiries/assignee';
import { OperatorError } from '#platform/operator-error';
import { warsawDay } from '#platform/time';
import { actor } from './actor';
import type { AppDatabase } from '../app/database';
import { readPassword } from './user-password';
import { readAddress } from './read-address';
import { withDatabase } from './with-database';

interface PasswordOptions {
  passwordStdin?: true;
}

interface AddOptions extends PasswordOptions {
  role: Role;
  email?: string;
}

const STDIN_HELP = `read the password (${PASSWORD_LENGTH.min} characters or more) from standard input instead of asking`;
const ROLE_WIDTH = Math.max(...ROLES.map(({ length }) => length));

function audit(database: AppDatabase, action: AuditAction, subject: string, role?: Role) {
  return writeAudit(database, { action, actor: actor(), subject, role, count: 1 });
}

function describeAccess(user: UserDocument): string {
  const login = user.secondFactor ? '2fa' : isActive(user) ? 'no-2fa' : 'invited';
  return `${roleOf(user).padEnd(ROLE_WIDTH)}  ${login}`;
}

/** The only account of all may go, since that leaves nobody in need of an admin. */
async function refuseLastAdmin(database: AppDatabase, { _id, username }: UserDocument) {
  const [first, second] = await listActiveAdmins(database);
  if (first?._id !== _id || second || (await database.users.countDocuments()) === 1) return;
  throw new OperatorError(
    `${username} is the last admin. Add another first: npx reduta user add NAME`,
  );
}

export function addUserCommand(program: Command): void {
  const user = program.command('user').description('manage the accounts of the staff panel');

  user
    .command('add')
    .description('create an account')
    .argument('<name>', 'letter case does not matter')
    .addOption(new Option('--role <role>', 'what it may do').choices(ROLES).default('admin'))
    .option('--email <address>', 'for hand-overs and copies of replies', readAddress)
    .option('--password-stdin', STDIN_HELP)
    .action((name: string, { passwordStdin, role, email }: AddOptions) =>
      withDatabase(async ({ database, config }) => {
        const { publicUrl, company } = config;
        const getPassword = () => readPassword(passwordStdin);
        const username = await addUser(database, name, getPassword, { role, email }, company.name);
        await audit(database, 'add_account', username, role);
        console.log(`${username} can now log in at ${publicUrl}/panel`);
      }),
    );

  user
    .command('invite')
    .description('create an admin, and print a link on which they set their password')
    .argument('<name>')
    .action((name: string) =>
      withDatabase(async ({ database, config }) => {
        const { username, url } = await inviteAdmin(database, config.publicUrl, name, actor());
        await audit(database, 'invite_account', username, 'admin');
        console.log(
          `Open this link within ${PASSWORD_LINK_HOURS} hours, to set the password of ${username}. It replaces any earlier one.\n${url}`,
        );
      }),
    );

  user
    .command('passwd')
    .description("set a new password, end the account's logins and lift its lock")
    .argument('<name>')
    .option('--password-stdin', STDIN_HELP)
    .action((name: string, { passwordStdin }: PasswordOptions) =>
      withDatabase(async ({ database, config }) => {
        const getPassword = () => readPassword(passwordStdin);
        const username = await changePassword(database, name, getPassword, config.company.name);
        await audit(database, 'change_password', username);
        console.log(`Changed the password of ${username} and ended their logins`);
      }),
    );

  user
    .command('reset-2fa')
    .description("for a lost phone: turn the second factor off and end the account's logins")
    .argument('<name>')
    .action((name: string) =>
      withDatabase(async ({ database }) => {
        const account = await requireUser(database, name);
        const { username } = account;
        await resetSecondFactor(database, account);
        await audit(database, 'reset_second_factor', username);
        console.log(
          account.secondFactor
            ? `Turned off the second factor of ${username} and ended their logins`
            : `${username} has no second factor. Ended their logins`,
        );
      }),
    );

  user
    .command('list')
    .description('list accounts')
    .option('--long', 'add the role and the second factor, as is done on a terminal')
    .action(({ long }: { long?: true }) =>
      withDatabase(async ({ database }) => {
        const users = await listUsers(database);
        const width = Math.max(...users.map(({ username }) => username.length));
        for (const account of users) {
          const line = `${account.username.padEnd(width)}  since ${warsawDay(account.createdAt)}`;
          // A script that reads the list may rely on the date coming last.
          console.log(long || process.stdout.isTTY ? `${line}  ${describeAccess(account)}` : line);
        }
        if (users.length === 0) console.log('No accounts yet. Add one: npx reduta user add NAME');
      }),
    );

  user
    .command('remove')
    .description('delete an account, end its logins and free its open enquiries; its notes stay')
    .argument('<name>')
    .action((name: string) =>
      withDatabase(async (features) => {
        const { database } = features;
        await refuseLastAdmin(database, await requireUser(database, name));
        const username = await removeUser(database, name);
        await releaseEnquiries(features, username);
        await audit(database, 'remove_account', username);
        console.log(`Removed ${username}`);
        if ((await listActiveAdmins(database)).length === 0) {
          console.error('Warning: no admin is left. Add one: npx reduta user add NAME');
        }
      }),
    );
}
