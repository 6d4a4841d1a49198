import { addressOf } from '../address-of';
import type { Channel } from '../channel';
import { openMailCourier } from '../mail/mail-courier';
import { noticeMail } from '../mail/notice-mail';

/** Tells the author that a reply was given up. They may have a copy of it, and have left the panel. */
export const failedReplyChannel: Channel = {
  name: 'failed_reply',
  position: 6,
  label: 'E-mail o niewysłanej odpowiedzi',
  copyPlace: null,
  queuedLater: true,
  setUp({ mail, publicUrl }) {
    if (!mail) return undefined;
    return (parts) =>
      openMailCourier(mail, async (mailer, message) => {
        const reply = message.replies?.findLast(({ delivery }) => delivery.state === 'failed');
        if (!reply) return { result: 'skipped', reason: 'outdated' };
        const address = await addressOf(parts, reply.author);
        const notice = {
          id: `failed_reply.${reply.id}.${reply.delivery.attempts}`,
          to: address ? { name: '', address } : mail.to,
          heading: 'Odpowiedź nie dotarła do klienta',
          text: `Nie udało się wysłać odpowiedzi (autor: ${reply.author}). Klient jej nie dostał, nawet jeśli jej kopia jest w Twojej skrzynce. Przyczynę znajdziesz w panelu.`,
        };
        const { deferred } = message.deliveries.failed_reply ?? {};
        return mailer.send(noticeMail(message, notice, publicUrl), deferred);
      });
  },
};
