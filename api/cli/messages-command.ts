import { pipeline } from 'node:stream/promises';
import { Option, type Command } from 'commander';
import { EXPORT_FORMATS, type ExportFormat } from '#contract/panel-messages';
import { destinationOf, copyLabel } from '../delivery/channel-list';
import { exportMessages } from '../enquiries/export';
import { erasePerson, findPerson, personFilter, type PersonSummary } from '../enquiries/person';
import { errorCode } from '#platform/operator-error';
import { actor } from './actor';
import { confirm } from './confirm';
import { readAddress } from './read-address';
import { withDatabase } from './with-database';

function runExport({ format, email }: { format: ExportFormat; email?: string }): Promise<void> {
  return withDatabase(async (features) => {
    const filter = email ? personFilter(email) : {};
    const request = { filter, format, actor: actor(), channelLabel: copyLabel };
    const output = await exportMessages(features, request);
    await pipeline(output, process.stdout, { end: false }).catch((error: unknown) => {
      // The reader has had enough, as `head` does.
      if (errorCode(error) === 'EPIPE') return;
      console.error('The export is incomplete.');
      throw error;
    });
  });
}

function listCopies(heading: string, { copies }: PersonSummary): string {
  const lines = Object.entries(copies).map(
    ([place, count]) => `  ${count} × ${destinationOf(place).copyPlace}`,
  );
  return lines.length > 0 ? [heading, ...lines].join('\n') : '';
}

function runErase({ email, yes }: { email: string; yes?: true }): Promise<void> {
  return withDatabase(async (features) => {
    const found = await findPerson(features, email);
    // Said first as well: if the command is cut short, nothing is left that names them.
    const expected = listCopies('Sent, or possibly sent, and out of reach of this command:', found);
    if (expected) console.log(expected);
    if (found.messages > 0 && !yes) {
      await confirm(
        `Erase ${found.messages} message(s) from ${email} for good?`,
        'Nothing was erased.',
      );
    }
    const erased = await erasePerson(features, email, actor());
    const { messages, pendingDeliveries } = erased;
    if (messages === 0) {
      return console.log(
        `Nothing is held on ${email}. An earlier erasure may have left copies elsewhere.`,
      );
    }
    console.log(
      `Erased ${messages} message(s). Pending deliveries cancelled: ${pendingDeliveries}.`,
    );
    console.log(listCopies('Copies to erase by hand:', erased) || 'No channel received a copy.');
  });
}

export function addMessagesCommand(program: Command): void {
  const messages = program.command('messages').description('export or erase stored enquiries');
  messages
    .command('export')
    .description('stream messages to standard output, newest first')
    .addOption(
      new Option('--format <format>', 'csv-pl is for people: in Polish, with Warsaw time')
        .choices(EXPORT_FORMATS)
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
