import { addressOf } from '../address-of';
import type { Channel } from '../channel';
import { openMailCourier } from '../mail/mail-courier';
import { noticeMail } from '../mail/notice-mail';

/** Tells a colleague that an enquiry is now theirs. */
export const handoverChannel: Channel = {
  name: 'handover',
  position: 5,
  label: 'E-mail o przekazaniu sprawy',
  copyPlace: null,
  queuedLater: true,
  setUp({ mail, publicUrl }) {
    if (!mail) return undefined;
    return (parts) =>
      openMailCourier(mail, async (mailer, message) => {
        const address = await addressOf(parts, message.assignee);
        if (!message.handOver || !address) return { result: 'skipped', reason: 'outdated' };
        const { id, by } = message.handOver;
        const notice = {
          id: `handover.${id}`,
          to: { name: '', address },
          heading: 'Przekazano Ci zapytanie',
          text: `${by} przekazuje Ci tę sprawę. Treść zapytania, notatki i dotychczasowe odpowiedzi znajdziesz w panelu.`,
        };
        return mailer.send(noticeMail(message, notice, publicUrl));
      });
  },
};
