import { MESSAGE_MAX_MONTHS } from '../contract/retention';
import type { PlatformCollections } from '../platform/db/collections';
import { DAY } from '../platform/time';
import type { EnquiryCollections } from './collections';
import type { EnquiryParts } from './parts';

/** How long a done message stays. A shorter setting counts only once it has been applied. */
export async function handledDaysInForce({
  config,
  database,
}: Pick<EnquiryParts, 'config' | 'database'>): Promise<number> {
  const applied = await database.meta.findOne({ _id: 'retention' });
  return Math.max(config.retentionHandledDays, applied?.handledDays ?? 0);
}

/** The legal pages quote today's RETENTION_HANDLED_DAYS, so messages done earlier follow it too. */
export async function applyHandledDays(
  { meta, messages }: PlatformCollections & EnquiryCollections,
  handledDays: number,
): Promise<void> {
  if (await meta.findOne({ _id: 'retention', handledDays })) return;
  const latest = {
    $dateAdd: { startDate: '$createdAt', unit: 'month', amount: MESSAGE_MAX_MONTHS },
  };
  await messages.updateMany({ status: 'done', doneAt: { $exists: true } }, [
    { $set: { expiresAt: { $min: [latest, { $add: ['$doneAt', handledDays * DAY] }] } } },
  ]);
  await meta.updateOne({ _id: 'retention' }, { $set: { handledDays } }, { upsert: true });
}
