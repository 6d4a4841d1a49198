import { emailKey } from '#platform/email-key';
import { fromNow, MINUTE } from '#platform/time';
import type { EnquiryDatabase } from '../collections';
import { REPEAT_MINUTES } from './idempotency';
import type { Enquiry } from './new-message';

type Posted = Pick<Enquiry, 'idempotency' | 'source'>;

/** Two posts that each have only their own `Idempotency-Key` are told apart by it. */
function areTwins(one: Posted, other: Posted): boolean {
  return (
    one.idempotency?.contentHash === other.idempotency?.contentHash &&
    one.source.partner === other.source.partner &&
    one.source.reference === other.source.reference &&
    [one, other].some(({ idempotency }) => Array.isArray(idempotency?.key))
  );
}

/**
 * A visitor who got no answer may go Back and send again, once natively and once by the widget.
 * The later post is given the keys of its stored twin, so the unique index refuses it as a repeat.
 */
export async function shareTwinKeys(
  { messages }: EnquiryDatabase,
  batch: Enquiry[],
): Promise<Enquiry[]> {
  const hashes = batch.flatMap(({ idempotency }) => idempotency?.contentHash ?? []);
  if (hashes.length === 0) return batch;
  const filter = {
    emailKey: { $in: batch.map(({ contact }) => emailKey(contact.email)) },
    'idempotency.contentHash': { $in: hashes },
    createdAt: { $gte: fromNow(-REPEAT_MINUTES * MINUTE) },
  };
  const recent = await messages
    .find<Posted>(filter, { hint: { emailKey: 1 }, projection: { idempotency: 1, source: 1 } })
    .toArray();
  return batch.map((enquiry) => {
    const twin = recent.find((stored) => areTwins(stored, enquiry));
    return twin ? { ...enquiry, idempotency: twin.idempotency } : enquiry;
  });
}
