import type { StoredEnquiry } from '#contract/stored-enquiry';
import type { MailConfig } from '#platform/config/mail';
import type { Mailer } from '#platform/mail/mailer';
import type { Channel } from '../channel';
import type { Outcome } from '../outcome';
import type { DeliveryParts } from '../parts';

export type MailParts = DeliveryParts & { mail: MailConfig; mailer: Mailer };

/** A channel that is on whenever mail is. Each has its own connections, so none holds up another. */
export function mailChannel(
  details: Omit<Channel, 'setUp'>,
  send: (message: StoredEnquiry, parts: MailParts) => Promise<Outcome>,
): Channel {
  return {
    ...details,
    setUp: ({ mail }) =>
      mail &&
      (async (parts) => {
        // Loaded here, so that a command does not wait for the mail library.
        const mailer = (await import('#platform/mail/mailer')).createMailer(mail);
        return {
          send: (message) => send(message, { ...parts, mail, mailer }),
          close: mailer.close,
        };
      }),
  };
}
