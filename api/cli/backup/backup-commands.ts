import type { Command } from 'commander';
import { backUp, recordBackup } from './backup';
import { checkBackup, restore } from './restore';
import { OperatorError } from '../../platform/operator-error';
import { warsawTime } from '../../platform/time';
import { stopSignal } from '../signals';
import { withDatabaseAsItIs } from '../with-database';

async function runBackup(file: string): Promise<void> {
  if (file === '-') throw new OperatorError('A backup goes to a file, not to standard output.');
  await withDatabaseAsItIs(async (database) => {
    const { messages, madeAt } = await backUp(database, file);
    console.log(`Wrote ${file}, with ${messages} message(s). It holds personal data: encrypt it.`);
    await recordBackup(database, madeAt);
  });
}

async function runRestore(file: string, { yes }: { yes?: true }): Promise<void> {
  const backup = await checkBackup(file);
  await withDatabaseAsItIs(async (database, { retentionHandledDays }) => {
    const interruption = new AbortController();
    void stopSignal().then(() =>
      interruption.abort(new OperatorError('Interrupted. Nothing was changed.')),
    );
    const options = { replace: Boolean(yes), retentionHandledDays, signal: interruption.signal };
    const messages = await restore(database, backup, options);
    console.log(
      `Restored the backup of ${warsawTime(backup.madeAt)}, with ${messages} message(s).\n` +
        'Restart any running server. Repeat what was done since: erasures, removed accounts, new passwords.',
    );
  });
}

export function addBackupCommands(program: Command): void {
  program
    .command('backup')
    .description('write the whole database to one file; the server may be running')
    .argument('<file>')
    .action(runBackup);
  program
    .command('restore')
    .description('load a backup into an empty database')
    .argument('<file>')
    .option('--yes', 'replace whatever the database holds')
    .action(runRestore);
}
