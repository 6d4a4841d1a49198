import type { Command } from 'commander';
import { addUser, changePassword, listUsers, PASSWORD_LENGTH, removeUser } from '../auth/accounts';
import { warsawDay } from '../platform/time';
import { readPassword } from './user-password';
import { withDatabase } from './with-database';

interface PasswordOptions {
  passwordStdin?: true;
}

const STDIN_HELP = `read the password (${PASSWORD_LENGTH.min} characters or more) from standard input instead of asking`;

export function addUserCommand(program: Command): void {
  const user = program.command('user').description('manage the accounts of the staff panel');

  user
    .command('add')
    .description('create an account')
    .argument('<name>', 'letter case does not matter')
    .option('--password-stdin', STDIN_HELP)
    .action((name: string, { passwordStdin }: PasswordOptions) =>
      withDatabase(async (database, { publicUrl }) => {
        const username = await addUser(database, name, () => readPassword(passwordStdin));
        console.log(`${username} can now log in at ${publicUrl}/panel`);
      }),
    );

  user
    .command('passwd')
    .description("set a new password and end the account's logins")
    .argument('<name>')
    .option('--password-stdin', STDIN_HELP)
    .action((name: string, { passwordStdin }: PasswordOptions) =>
      withDatabase(async (database) => {
        const username = await changePassword(database, name, () => readPassword(passwordStdin));
        console.log(`Changed the password of ${username} and ended their logins`);
      }),
    );

  user
    .command('list')
    .description('list accounts')
    .action(() =>
      withDatabase(async (database) => {
        const users = await listUsers(database);
        const width = Math.max(...users.map(({ username }) => username.length));
        for (const { username, createdAt } of users) {
          console.log(`${username.padEnd(width)}  since ${warsawDay(createdAt)}`);
        }
        if (users.length === 0) console.log('No accounts yet. Add one: npx reduta user add NAME');
      }),
    );

  user
    .command('remove')
    .description('delete an account and end its logins; its notes stay')
    .argument('<name>')
    .action((name: string) =>
      withDatabase(async (database) => {
        console.log(`Removed ${await removeUser(database, name)}`);
      }),
    );
}
