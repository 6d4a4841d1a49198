import { OPEN_STATUSES } from '#contract/panel-messages';
import type { StoredEnquiry } from '#contract/stored-enquiry';
import { bareStaffMail, staffMail, type StaffChannel } from '../mail/staff-mail';
import type { Outcome } from '../outcome';
import { mailChannel, type MailParts } from './mail-channel';

const TEXT_REFUSED = /^EMESSAGE 5/;
const ATTEMPTS_WITH_TEXT_ALONE = 2;

/** No refusal is final here: the addresses and the relay are the operator's, who can mend them. */
async function sendToStaff(
  channel: StaffChannel,
  message: StoredEnquiry,
  { config, mail, mailer }: MailParts,
): Promise<Outcome> {
  const addresses = { to: mail.to, publicUrl: config.publicUrl };
  const { attempts = 0, deferred } = message.deliveries[channel] ?? {};
  let outcome = await mailer.send(staffMail(channel, message, addresses), deferred);
  // A relay's own filter may refuse a report that quotes phishing, however often it is offered.
  const textRefused = 'error' in outcome && TEXT_REFUSED.test(outcome.error ?? '');
  if (textRefused && attempts > ATTEMPTS_WITH_TEXT_ALONE) {
    outcome = await mailer.send(bareStaffMail(channel, message, addresses), deferred);
  }
  return outcome.result === 'refused' ? { ...outcome, result: 'retry' } : outcome;
}

export const staffChannel = mailChannel(
  { name: 'staff', label: 'E-mail do zespołu', copyPlace: 'staff mail, in the MAIL_TO mailbox' },
  (message, parts) => sendToStaff('staff', message, parts),
);

/** A second mail to staff, about an enquiry whose time for an answer is running out. */
export const reminderChannel = mailChannel(
  {
    name: 'reminder',
    label: 'Przypomnienie dla zespołu',
    copyPlace: 'reminder mail, in the MAIL_TO mailbox',
    queuedLater: true,
  },
  async (message, parts) =>
    message.answeredAt || !OPEN_STATUSES.includes(message.status)
      ? { result: 'skipped', reason: 'answered' }
      : sendToStaff('reminder', message, parts),
);
