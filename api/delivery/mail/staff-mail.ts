import { addedValues } from '#contract/contact-fields';
import { RESPONSE_HOURS } from '#contract/response-times';
import { SERVICE_LABELS } from '#contract/services';
import { describeSignals, type SpamSignal } from '#contract/spam';
import { sourceTags, type StoredEnquiry } from '#contract/stored-enquiry';
import type { Mailbox } from '#platform/config/setting-types';
import { letter, type Block } from '#platform/mail/letter';
import type { Mail } from '#platform/mail/mailer';
import { HOUR, warsawTime } from '#platform/time';
import { panelLink } from '../channel';

export interface StaffAddresses {
  to: Mailbox[];
  publicUrl: string;
}

const HEADINGS = { staff: 'Nowe zapytanie', reminder: 'Zapytanie czeka na odpowiedź' };

export type StaffChannel = keyof typeof HEADINGS;

/** Only what looks like a name goes into a header; anything else stays in the body. */
const PLAIN_NAME = /^[\p{L}\p{M} .'’-]+$/u;

/** A relay may refuse the whole mail for a header with `żaneta@`, which has no ASCII form. */
const ASCII_MAILBOX = /^[!-~]+@/;

function headingOf(channel: StaffChannel, { suspicion }: StoredEnquiry): string {
  return HEADINGS[channel] + (suspicion ? ' (podejrzane)' : '');
}

function warning(signals: SpamSignal[]): Block {
  return {
    paragraph: `Ta wiadomość ma cechy spamu: ${describeSignals(signals)}. Może być prawdziwym zgłoszeniem, więc przeczytaj ją, ale nie otwieraj linków bez sprawdzenia. Nadawca nie dostał automatycznego potwierdzenia.`,
  };
}

export function staffMail(
  channel: StaffChannel,
  message: StoredEnquiry,
  { to, publicUrl }: StaffAddresses,
): Mail {
  const { _id, email, source, createdAt, suspicion } = message;
  const heading = headingOf(channel, message);
  const name = `${message.firstName} ${message.lastName}`;
  const headerName = PLAIN_NAME.test(name) ? name : '';
  const repliable = ASCII_MAILBOX.test(email);
  const service = message.service && SERVICE_LABELS.pl[message.service];
  const deadline = new Date(createdAt.getTime() + RESPONSE_HOURS.answer * HOUR);
  return {
    id: `${_id}.${channel}`,
    to,
    replyTo: repliable ? { name: headerName, address: email } : undefined,
    subject: [heading, service, headerName].filter(Boolean).join(' – '),
    ...letter('pl', [
      { heading },
      ...(suspicion ? [warning(suspicion)] : []),
      {
        facts: [
          ['Od', name],
          ['Email', email],
          ['Firma', message.company],
          ['Usługa', service],
          ...addedValues(message).map(({ label, value }): [string, string] => [label, value]),
          ['Język', message.lang === 'en' ? 'angielski' : null],
          ['Odpowiedz do', warsawTime(deadline)],
        ],
      },
      { quote: message.message },
      { link: panelLink(publicUrl, _id), label: 'Otwórz w panelu' },
      {
        facts: [
          ['Wpłynęło', warsawTime(createdAt)],
          ['Strona', source.origin + (source.page ?? '')],
          ['Partner', source.partner],
          ['Kampania', source.campaign],
          ...sourceTags(source),
          ['Prowadzi', message.assignee],
        ],
      },
      {
        footnote: repliable
          ? 'Najlepiej odpowiedz w panelu. Odpowiedź na ten e-mail też trafi do nadawcy zapytania, ale trzeba ją potem odnotować w panelu.'
          : 'Nie odpowiadaj na ten e-mail: odpowiedz w panelu.',
      },
    ]),
  };
}

/** For a relay that refuses the text: holds nothing that the visitor typed. */
export function bareStaffMail(
  channel: StaffChannel,
  message: StoredEnquiry,
  { to, publicUrl }: StaffAddresses,
): Mail {
  const { _id } = message;
  const heading = headingOf(channel, message);
  return {
    id: `${_id}.${channel}`,
    to,
    subject: `${heading} – treść w panelu`,
    ...letter('pl', [
      { heading },
      {
        paragraph:
          'Serwer poczty nie przyjął treści tego zapytania. Bywa tak ze zgłoszeniami incydentów, które cytują złośliwe linki. Przeczytaj je w panelu.',
      },
      { link: panelLink(publicUrl, _id), label: 'Otwórz w panelu' },
    ]),
  };
}
