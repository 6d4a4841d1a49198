import { PARTNER_SOURCE_PREFIX } from '#contract/panel-messages';
import { NEWEST_FIRST } from '#platform/db/paging';
import { BY_PARTNER, type EnquiryDatabase } from './collections';
import { selectMessages } from './search/selection';

/** Spam does not show that a partner's form works for its clients, so it is left out. */
export async function lastMessageAt(
  { messages }: EnquiryDatabase,
  partner: string,
): Promise<string | null> {
  const source = PARTNER_SOURCE_PREFIX + partner;
  const { condition, hint } = selectMessages({ status: 'inbox', source });
  const last = await messages.findOne(condition, { hint, sort: NEWEST_FIRST });
  return last?.createdAt.toISOString() ?? null;
}

/** Every partner that a stored message came through, registered or not. */
export async function listCreditedPartners({ messages }: EnquiryDatabase): Promise<string[]> {
  const credited = { 'source.partner': { $gt: '' } };
  return (await messages.distinct('source.partner', credited, { hint: BY_PARTNER })) as string[];
}
