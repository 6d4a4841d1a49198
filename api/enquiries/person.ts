import type { Filter } from 'mongodb';
import type { Database } from '../platform/db/database';
import type { MessageDocument } from './message-document';
import { mailboxHash } from '../delivery/mail/confirmation-cap';
import { CHANNELS, type Channel } from '../delivery/state';
import { writeAudit } from '../audit/audit-log';
import { emailKey } from '../platform/email-key';

/** Where a copy may be that erasing cannot reach. The quarantine digest names the sender. */
export type CopyHolder = Channel | 'digest';

export interface PersonSummary {
  messages: number;
  /** Deliveries still waiting, which erasing cancels. */
  pendingDeliveries: number;
  /** How many messages each channel received, or was receiving at that moment. */
  copies: Partial<Record<CopyHolder, number>>;
}

export function personFilter(email: string): Filter<MessageDocument> {
  return { emailKey: emailKey(email) };
}

type Traces = Pick<MessageDocument, 'deliveries' | 'quarantine'>;

const TRACES = { projection: { deliveries: 1, quarantine: 1 } };

function tally(summary: PersonSummary, { deliveries, quarantine }: Traces): void {
  const holders: CopyHolder[] = quarantine?.digestedAt ? ['digest'] : [];
  for (const channel of CHANNELS) {
    const delivery = deliveries[channel];
    if (delivery?.state === 'sent' || delivery?.leaseId) holders.push(channel);
    else if (delivery?.state === 'pending') summary.pendingDeliveries++;
  }
  summary.messages++;
  for (const holder of holders) summary.copies[holder] = (summary.copies[holder] ?? 0) + 1;
}

export async function findPerson({ messages }: Database, email: string): Promise<PersonSummary> {
  const summary: PersonSummary = { messages: 0, pendingDeliveries: 0, copies: {} };
  for await (const message of messages.find(personFilter(email), TRACES)) tally(summary, message);
  return summary;
}

/** Deletes all that is held on one address, and leaves an audit entry. */
export async function erasePerson(
  database: Database,
  email: string,
  actor: string,
): Promise<PersonSummary> {
  const summary: PersonSummary = { messages: 0, pendingDeliveries: 0, copies: {} };
  // One at a time, so the summary shows each message as it was at the moment it went.
  const eraseNext = () => database.messages.findOneAndDelete(personFilter(email), TRACES);
  for (let message = await eraseNext(); message; message = await eraseNext()) {
    tally(summary, message);
  }
  await database.confirmationCaps.deleteOne({ _id: mailboxHash(database, email) });
  await writeAudit(database, { action: 'erase_person', actor, count: summary.messages });
  return summary;
}
