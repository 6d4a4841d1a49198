import type { Document } from 'mongodb';
import type { Alarm } from '#contract/alarms';
import type { Shortening } from '#contract/panel-storage';
import { MESSAGE_MAX_MONTHS } from '#contract/retention';
import type { WasDeleted } from '#platform/db/deletions';
import { DAY } from '#platform/time';
import type { MessageDocument } from './collections';
import type { EnquiryParts } from './parts';
import { messageExpiry } from './retention';

// The legal pages quote today's RETENTION_HANDLED_DAYS, so messages done earlier follow it too.
// A longer period applies by itself. A shorter one may be a lost line, so someone must confirm it.

type Parts = Pick<EnquiryParts, 'config' | 'database'>;

const RETENTION = { _id: 'retention' };

function expiryUnder(days: number): Document {
  const latest = {
    $dateAdd: { startDate: '$createdAt', unit: 'month', amount: MESSAGE_MAX_MONTHS },
  };
  return { $min: [latest, { $add: [{ $max: ['$doneAt', '$workedAt'] }, days * DAY] }] };
}

const doneWhere = ($expr: Document) => ({
  status: 'done' as const,
  doneAt: { $exists: true },
  $expr,
});
const keptLonger = (days: number): Document => ({ $gt: ['$expiresAt', expiryUnder(days)] });

async function moveExpiries({ config, database }: Parts, condition: Document): Promise<void> {
  const expiresAt = expiryUnder(config.retentionHandledDays);
  await database.messages.updateMany(doneWhere(condition), [{ $set: { expiresAt } }]);
}

async function putInForce({ config, database }: Parts): Promise<void> {
  const $set = { handledDays: config.retentionHandledDays };
  await database.meta.updateOne(RETENTION, { $set }, { upsert: true });
}

/** How long a done message stays. */
export async function handledDaysInForce({ config, database }: Parts): Promise<number> {
  const applied = await database.meta.findOne(RETENTION);
  return Math.max(config.retentionHandledDays, applied?.handledDays ?? 0);
}

/** Null unless the setting would bring some message's date forward. */
export async function findShortening(parts: Parts): Promise<Shortening | null> {
  const [fromDays, toDays] = [await handledDaysInForce(parts), parts.config.retentionHandledDays];
  if (fromDays === toDays) return null;
  const count = (...conditions: Document[]) =>
    parts.database.messages.countDocuments(
      doneWhere({ $and: [keptLonger(toDays), ...conditions] }),
    );
  const affected = await count();
  if (affected === 0) return null;
  return {
    fromDays,
    toDays,
    affected,
    dueNow: await count({ $lte: [expiryUnder(toDays), '$$NOW'] }),
  };
}

export async function retentionAlarms(parts: Parts): Promise<Alarm[]> {
  await parts.database.ready();
  const shortening = await findShortening(parts);
  return shortening ? [{ kind: 'unconfirmed_retention', ...shortening }] : [];
}

/** Follows the setting as far as that deletes nothing early. */
export async function applyHandledDays(parts: Parts): Promise<void> {
  const handledDays = parts.config.retentionHandledDays;
  if (await parts.database.meta.findOne({ ...RETENTION, handledDays })) return;
  await moveExpiries(parts, { $lt: ['$expiresAt', expiryUnder(handledDays)] });
  if (!(await findShortening(parts))) await putInForce(parts);
}

export async function confirmShortening(
  parts: Parts & Pick<EnquiryParts, 'audit' | 'recountFigures'>,
  { toDays, affected }: Shortening,
  actor: string,
): Promise<void> {
  await parts.audit({ action: 'shorten_retention', actor, count: affected });
  await parts.database.recordDeletions('retention', [String(toDays)]);
  const arrivals = await parts.database.messages.distinct(
    'createdAt',
    doneWhere(keptLonger(toDays)),
  );
  await moveExpiries(parts, keptLonger(toDays));
  await putInForce(parts);
  await parts.recountFigures(arrivals);
}

interface Restoring extends Parts {
  madeAt: Date;
  wasDeleted: WasDeleted;
}

const isConfirmedSince = ({ config, madeAt, wasDeleted }: Restoring): boolean =>
  wasDeleted('retention', String(config.retentionHandledDays), madeAt);

/** On a new machine the setting is easily forgotten, so a backup's longer period stays in force. */
export async function restoreHandledDays(restoring: Restoring, handledDays = 0): Promise<void> {
  if (isConfirmedSince(restoring)) return;
  await restoring.database.meta.updateOne(RETENTION, { $max: { handledDays } }, { upsert: true });
}

/** A restored message follows a longer period, and a shorter one that was confirmed since. */
export function expiryAfterRestore(restoring: Restoring, message: MessageDocument): Date {
  const { createdAt, status, doneAt, workedAt = createdAt, expiresAt } = message;
  if (!doneAt) return expiresAt;
  const since = workedAt > doneAt ? workedAt : doneAt;
  const due = messageExpiry({ createdAt, status, since }, restoring.config.retentionHandledDays);
  return due > expiresAt || isConfirmedSince(restoring) ? due : expiresAt;
}
