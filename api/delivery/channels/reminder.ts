import { OPEN_STATUSES } from '#contract/panel-messages';
import type { Channel } from '../channel';
import { openMailCourier } from '../mail/mail-courier';
import { sendToStaff } from '../mail/send-to-staff';

/** A second mail to staff, about an enquiry whose time for an answer is running out. */
export const reminderChannel: Channel = {
  name: 'reminder',
  position: 4,
  label: 'Przypomnienie dla zespołu',
  copyPlace: 'reminder mail, in the MAIL_TO mailbox',
  queuedLater: true,
  setUp({ mail, publicUrl }) {
    if (!mail) return undefined;
    return () =>
      openMailCourier(mail, async (mailer, message) => {
        if (message.answeredAt || !OPEN_STATUSES.includes(message.status)) {
          return { result: 'skipped', reason: 'answered' };
        }
        return sendToStaff(mailer, 'reminder', message, { to: mail.to, publicUrl });
      });
  },
};
