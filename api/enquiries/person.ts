import type { Filter } from 'mongodb';
import { emailKey } from '../platform/email-key';
import type { MessageDocument } from './collections';
import type { EnquiryParts } from './parts';

export interface PersonSummary {
  messages: number;
  /** Deliveries still waiting, which erasing cancels. */
  pendingDeliveries: number;
  /** How many messages each channel, or the `digest`, received or was receiving at that moment. */
  copies: Record<string, number>;
}

export function personFilter(email: string): Filter<MessageDocument> {
  return { emailKey: emailKey(email) };
}

type Traces = Pick<MessageDocument, 'deliveries' | 'quarantine'>;

const TRACES = { projection: { deliveries: 1, quarantine: 1 } };

function tally(
  summary: PersonSummary,
  { deliveries, quarantine }: Traces,
  channels: string[],
): void {
  const holders = quarantine?.digestedAt ? ['digest'] : [];
  for (const channel of channels) {
    const delivery = deliveries[channel];
    if (delivery?.state === 'sent' || delivery?.leaseId) holders.push(channel);
    else if (delivery?.state === 'pending') summary.pendingDeliveries++;
  }
  summary.messages++;
  for (const holder of holders) summary.copies[holder] = (summary.copies[holder] ?? 0) + 1;
}

export async function findPerson(
  { database, deliveryRules }: EnquiryParts,
  email: string,
): Promise<PersonSummary> {
  const summary: PersonSummary = { messages: 0, pendingDeliveries: 0, copies: {} };
  for await (const message of database.messages.find(personFilter(email), TRACES)) {
    tally(summary, message, deliveryRules.channels);
  }
  return summary;
}

/** Deletes all that is held on one address, and leaves an audit entry. */
export async function erasePerson(
  parts: EnquiryParts,
  email: string,
  actor: string,
): Promise<PersonSummary> {
  const summary: PersonSummary = { messages: 0, pendingDeliveries: 0, copies: {} };
  const arrivals = await parts.database.messages.distinct('createdAt', personFilter(email));
  // One at a time, so the summary shows each message as it was at the moment it went.
  for (;;) {
    const message = await parts.database.messages.findOneAndDelete(personFilter(email), TRACES);
    if (!message) break;
    tally(summary, message, parts.deliveryRules.channels);
  }
  await parts.forgetRecipient(email);
  await parts.audit({ action: 'erase_person', actor, count: summary.messages });
  await parts.recountFigures(arrivals);
  return summary;
}
