import { userInfo } from 'node:os';
import { createInterface } from 'node:readline/promises';
import { pipeline } from 'node:stream/promises';
import { InvalidArgumentError, Option, type Command } from 'commander';
import { isEmailAddress } from '../contract/contact-schema';
import type { ExportFormat } from '../contract/panel-messages';
import { cleanAddress } from '../contract/typed-text';
import { copyHolder } from '../delivery/channel-list';
import { exportMessages } from '../enquiries/export';
import { erasePerson, findPerson, personFilter } from '../enquiries/person';
import { errorCode, OperatorError } from '../platform/operator-error';
import { joinFeatures } from './features';
import { withDatabase } from './with-database';

function readAddress(typed: string): string {
  const address = cleanAddress(typed);
  if (!isEmailAddress(address)) throw new InvalidArgumentError('Expected an e-mail address.');
  return address;
}

function actor(): string {
  try {
    return `cli:${process.env.SUDO_USER ?? userInfo().username}`;
  } catch {
    // A container may run under an id that has no name.
    return `cli:${process.getuid?.()}`;
  }
}

async function confirm(question: string): Promise<void> {
  if (!process.stdin.isTTY) throw new OperatorError(`${question} Add --yes to confirm.`);
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  const answer = await terminal.question(`${question} [y/N] `).catch(() => '');
  terminal.close();
  if (!/^y(es)?$/i.test(answer.trim())) throw new OperatorError('Nothing was erased.');
}

function runExport({ format, email }: { format: ExportFormat; email?: string }): Promise<void> {
  return withDatabase(async (database, config) => {
    const features = joinFeatures(config, database);
    const filter = email ? personFilter(email) : {};
    const output = await exportMessages(features, { filter, format, actor: actor() });
    await pipeline(output, process.stdout, { end: false }).catch((error: unknown) => {
      // The reader has had enough, as `head` does.
      if (errorCode(error) === 'EPIPE') return;
      console.error('The export is incomplete.');
      throw error;
    });
  });
}

function runErase({ email, yes }: { email: string; yes?: true }): Promise<void> {
  return withDatabase(async (database, config) => {
    const features = joinFeatures(config, database);
    const found = await findPerson(features, email);
    if (found.messages > 0 && !yes) {
      await confirm(`Erase ${found.messages} message(s) from ${email} for good?`);
    }
    const { messages, pendingDeliveries, copies } = await erasePerson(features, email, actor());
    if (messages === 0) return console.log(`Nothing is held on ${email}.`);
    console.log(
      `Erased ${messages} message(s). Pending deliveries cancelled: ${pendingDeliveries}.`,
    );
    const holders = Object.keys(copies);
    console.log(holders.length > 0 ? 'Copies to erase by hand:' : 'No channel received a copy.');
    for (const holder of holders)
      console.log(`  ${copies[holder]} × ${copyHolder(holder).copyPlace}`);
  });
}

export function addMessagesCommand(program: Command): void {
  const messages = program.command('messages').description('export or erase stored enquiries');
  messages
    .command('export')
    .description('stream messages to standard output, newest first')
    .addOption(
      new Option('--format <format>', 'csv opens in Polish Excel')
        .choices(['csv', 'json'])
        .default('csv'),
    )
    .option('--email <address>', "only this person's, in any letter case", readAddress)
    .action(runExport);
  messages
    .command('erase')
    .description('erase everything held on one person')
    .requiredOption('--email <address>', 'in any letter case', readAddress)
    .option('--yes', 'do not ask for confirmation')
    .action(runErase);
}
