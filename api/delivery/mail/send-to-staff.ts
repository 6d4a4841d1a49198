import type { StoredEnquiry } from '#contract/stored-enquiry';
import type { Mailer } from '#platform/mail/mailer';
import type { Outcome } from '../outcome';
import { bareStaffMail, staffMail, type StaffAddresses, type StaffChannel } from './staff-mail';

const TEXT_REFUSED = /^EMESSAGE 5/;
const ATTEMPTS_WITH_TEXT_ALONE = 2;

/** No refusal is final here: the addresses and the relay are the operator's, who can mend them. */
export async function sendToStaff(
  mailer: Mailer,
  channel: StaffChannel,
  message: StoredEnquiry,
  addresses: StaffAddresses,
): Promise<Outcome> {
  const { attempts = 0, deferred } = message.deliveries[channel] ?? {};
  let outcome = await mailer.send(staffMail(channel, message, addresses), deferred);
  // A relay's own filter may refuse a report that quotes phishing, however often it is offered.
  const textRefused = 'error' in outcome && TEXT_REFUSED.test(outcome.error ?? '');
  if (textRefused && attempts > ATTEMPTS_WITH_TEXT_ALONE) {
    outcome = await mailer.send(bareStaffMail(channel, message, addresses), deferred);
  }
  return outcome.result === 'refused' ? { ...outcome, result: 'retry' } : outcome;
}
