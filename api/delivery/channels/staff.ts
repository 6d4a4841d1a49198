import type { Channel } from '../channel';
import { openMailCourier } from '../mail/mail-courier';
import { sendToStaff } from '../mail/send-to-staff';

export const staffChannel: Channel = {
  name: 'staff',
  position: 1,
  label: 'E-mail do zespołu',
  copyPlace: 'staff mail, in the MAIL_TO mailbox',
  setUp({ mail, publicUrl }) {
    if (!mail) return undefined;
    return () =>
      openMailCourier(mail, (mailer, message) =>
        sendToStaff(mailer, 'staff', message, { to: mail.to, publicUrl }),
      );
  },
};
