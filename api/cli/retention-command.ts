import type { Command } from 'commander';
import { confirmShortening, findShortening } from '../enquiries/handled-days';
import { actor } from './actor';
import { confirm } from './confirm';
import { withDatabase } from './with-database';

function runConfirm({ yes }: { yes?: true }): Promise<void> {
  return withDatabase(async (features) => {
    const shortening = await findShortening(features);
    if (!shortening) return console.log('No shorter period is waiting to be confirmed.');

    const { fromDays, toDays, affected, dueNow } = shortening;
    const effect = `${affected} message(s) go earlier, ${dueNow} of them within a minute`;
    if (!yes)
      await confirm(`Keep done messages for ${toDays} days, not ${fromDays}? Then ${effect}.`);
    await confirmShortening(features, shortening, actor());
    console.log(`Done messages are kept for ${toDays} days: ${effect}.`);
  });
}

export function addRetentionCommand(program: Command): void {
  program
    .command('retention')
    .description('manage how long done messages are kept')
    .command('confirm')
    .description('apply a shorter RETENTION_HANDLED_DAYS to the messages already done')
    .option('--yes', 'do not ask for confirmation')
    .action(runConfirm);
}
