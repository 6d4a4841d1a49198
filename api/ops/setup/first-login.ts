import { spawnSync } from 'node:child_process';
import { tryAddress } from '../../app/go-live/check-address';
import { listBackups } from '../../backups/folder';
import { localAddress, type Config } from '#platform/config/config';
import { OperatorError } from '#platform/operator-error';
import { HOME, SERVICE_USER } from './layout';
import { outputOf, serviceComesUp, waitFor } from './programs';

/** Waits for the new services, has `doctor` judge them, and ends with the way into the panel. */
export async function finishSetup(
  config: Config,
  command: string[],
  askName: () => Promise<string>,
): Promise<void> {
  const reduta = (...args: string[]) => ['runuser', '-u', SERVICE_USER, '--', ...command, ...args];
  // Without our own environment, which the service will not have either.
  const { PATH, SUDO_USER, NODE_EXTRA_CA_CERTS } = process.env;
  const asService = { cwd: HOME, env: { PATH, SUDO_USER, NODE_EXTRA_CA_CERTS } };

  console.log('\nWaiting for the server. Its first start downloads MongoDB…');
  if (!(await serviceComesUp(localAddress(config)))) {
    throw new OperatorError('The server did not start. See: journalctl --namespace reduta');
  }
  const accounts = outputOf(reduta('user', 'list', '--long'), asService);
  console.log('Waiting for the certificate…');
  const isLive = await waitFor(45, async () => !(await tryAddress(config.publicUrl)));

  const backups = config.backupDir ? await listBackups(config.backupDir).catch(() => []) : [];
  const backup = backups.find(({ isPartial }) => !isPartial);
  let wayIn = `Log in at ${config.publicUrl}/panel`;
  if (backup && !/ admin +\S+$/m.test(accounts)) {
    // A new account could take the name of one in the backup.
    wayIn = `Restore your data: sudo reduta restore ${backup.path}${backup.isEncrypted ? ' --key - < KEY-FILE' : ''}`;
  } else if (!/ admin +(no-)?2fa$/m.test(accounts)) {
    const name = /^(\S+).* admin +invited$/m.exec(accounts)?.[1] ?? (await askName());
    const invitation = outputOf(reduta('user', 'invite', name), asService);
    wayIn = `${invitation}Then log in with your phone at hand, and set up the second factor.`;
    // The first account is also the first data to back up.
    const { backupDir } = config;
    if (backupDir)
      await waitFor(15, async () => (await listBackups(backupDir).catch(() => [])).length > 0);
  }

  console.log('\nWhat "sudo reduta doctor" says now:\n');
  const [program = '', ...args] = reduta('doctor');
  spawnSync(program, args, { ...asService, stdio: 'inherit' });
  if (!isLive) console.log(`\n${config.publicUrl} does not answer yet: see "Address" above.`);
  console.log(`\n${wayIn}`);
}
