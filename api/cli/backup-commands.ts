import { resolve } from 'node:path';
import { text } from 'node:stream/consumers';
import type { Command } from 'commander';
import { describeAlarm } from '../alarms/alarms';
import { backUp, hasData } from '../backups/backup';
import { findShortening } from '../enquiries/handled-days';
import { OperatorError } from '#platform/operator-error';
import { warsawTime } from '#platform/time';
import { actor } from './actor';
import { confirm } from './confirm';
import { readTextFile } from './read-text-file';
import { withDatabase, withDatabaseAsItIs } from './with-database';
import { checkBackup, restore, type Fate, type RestoreReport } from '../ops/restore/restore';

const LEFT_OUT: Record<Exclude<Fate, 'added'>, string> = {
  present: 'already there',
  deleted: 'deleted on purpose',
  expired: 'past retention',
  clashed: 'whose name or address another record has',
};

async function runBackup(file: string): Promise<void> {
  if (file === '-') throw new OperatorError('A backup goes to a file, not to standard output.');
  await withDatabaseAsItIs(async ({ config: { backupPublicKey: publicKey }, database }) => {
    const messages = await backUp(database, file, { publicKey });
    const note = publicKey
      ? 'It is encrypted for BACKUP_PUBLIC_KEY.'
      : 'It holds personal data: encrypt it.';
    console.log(`Wrote ${resolve(file)}, with ${messages} message(s). ${note}`);
  });
}

function describeRestore({ counts, toMend }: RestoreReport): string[] {
  const collections = Object.entries(counts).map(([collection, count]) => {
    const leftOut = Object.entries(LEFT_OUT)
      .flatMap(([fate, words]) => (count[fate as Fate] ? `${count[fate as Fate]} ${words}` : []))
      .join(', ');
    const name = collection.replaceAll('_', ' ');
    return `  ${name}: added ${count.added ?? 0}${leftOut && `; left out ${leftOut}`}`;
  });
  return [...collections, ...toMend];
}

function readKey(file: string): Promise<string> {
  if (file === '-') return text(process.stdin);
  // Any other error would print it.
  if (/AGE-SECRET-KEY-/i.test(file)) {
    throw new OperatorError('--key takes a file that holds the key, or - for standard input.');
  }
  return readTextFile(file, 100_000, new OperatorError(`${file} is too large to be a key.`));
}

async function runRestore(file: string, { yes, key }: { yes?: true; key?: string }): Promise<void> {
  const backup = await checkBackup(file, key && (await readKey(key)));
  const name = `the backup of ${warsawTime(backup.madeAt)}`;
  await withDatabase(async (features) => {
    const { database } = features;
    // Nothing is taken away, so a script is not asked. A person may have mistyped the file's name.
    if (!yes && process.stdin.isTTY && (await hasData(database))) {
      await confirm(`Add ${name} to this database, which already holds data?`);
    }
    const report = await restore(features, backup);
    const count = Object.values(report.counts).reduce((sum, { added = 0 }) => sum + added, 0);
    await features.audit({ action: 'restore_backup', actor: actor(), count });
    console.log([`Restored ${name}.`, ...describeRestore(report)].join('\n'));
    const shortening = await findShortening(features);
    if (shortening) console.log(describeAlarm({ kind: 'unconfirmed_retention', ...shortening }));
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
    .description('add what the database lacks from a backup; it takes nothing away')
    .argument('<file>')
    .option('--key <file>', 'the private key of an encrypted backup; - for standard input')
    .option('--yes', 'do not ask when the database already holds data')
    .action(runRestore);
}
