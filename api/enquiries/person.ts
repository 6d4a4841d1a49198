import type { Filter } from 'mongodb';
import type { DeliveryRules } from '#contract/stored-enquiry';
import { emailKey } from '#platform/email-key';
import type { MessageDocument } from './collections';
import type { EnquiryParts } from './parts';
import { destinationsOf, countWaiting, TRACE_FIELDS, type Traces } from './person-copies';

export interface PersonSummary {
  /** With those that wait in the backup of a lost database. */
  messages: number;
  /** Deliveries and replies still waiting, which erasing cancels. */
  pendingDeliveries: number;
  /** How many messages reached, or may have reached, each channel, the `digest` or a `reply`. */
  copies: Record<string, number>;
}

export function personFilter(email: string): Filter<MessageDocument> {
  return { emailKey: emailKey(email) };
}

const TRACES = { projection: TRACE_FIELDS };

function tally(summary: PersonSummary, message: Traces, rules: DeliveryRules): void {
  summary.messages++;
  summary.pendingDeliveries += countWaiting(message);
  for (const place of destinationsOf(message, rules)) {
    summary.copies[place] = (summary.copies[place] ?? 0) + 1;
  }
}

export async function findPerson(parts: EnquiryParts, email: string): Promise<PersonSummary> {
  const { database, deliveryRules } = parts;
  const summary: PersonSummary = { messages: 0, pendingDeliveries: 0, copies: {} };
  for (const message of await parts.findUnrestored(email)) tally(summary, message, deliveryRules);
  for await (const message of database.messages.find(personFilter(email), TRACES)) {
    tally(summary, message, deliveryRules);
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
  const { database } = parts;
  // First, since it may refuse.
  const unrestored = await parts.findUnrestored(email);
  const arrivals = await database.messages.distinct('createdAt', personFilter(email));
  for (;;) {
    const ids = await database.messages.distinct('_id', personFilter(email));
    if (ids.length === 0) break;
    await database.recordDeletions('contact_messages', ids);
    // One at a time, so the summary shows each message as it was at the moment it went.
    for (const _id of ids) {
      const message = await database.messages.findOneAndDelete({ _id }, TRACES);
      if (message) tally(summary, message, parts.deliveryRules);
    }
  }
  await parts.recountFigures(arrivals);
  await database.recordDeletions(
    'contact_messages',
    unrestored.map(({ _id }) => _id),
  );
  for (const message of unrestored) tally(summary, message, parts.deliveryRules);
  await parts.forgetRecipient(email);
  await parts.audit({ action: 'erase_person', actor, count: summary.messages });
  return summary;
}
