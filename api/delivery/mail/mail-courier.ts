import type { StoredEnquiry } from '#contract/stored-enquiry';
import type { MailConfig } from '#platform/config/config';
import type { Mailer } from '#platform/mail/mailer';
import type { Courier } from '../channel';
import type { Outcome } from '../outcome';

/** Each courier has its own connections, so a slow recipient of one kind of mail holds up no other. */
export async function openMailCourier(
  mail: MailConfig,
  send: (mailer: Mailer, message: StoredEnquiry) => Promise<Outcome>,
): Promise<Courier> {
  // Loaded here, so that commands and servers that send no mail do not pay for the mail library.
  const { createMailer } = await import('#platform/mail/mailer');
  const mailer = createMailer(mail);
  return { send: (message) => send(mailer, message), close: mailer.close };
}
