import type { Company } from '#contract/company';
import type { Language } from '#contract/language';
import { greetingFor } from '#contract/panel-replies';
import type { Reply, StoredEnquiry } from '#contract/stored-enquiry';
import { emailKey } from '#platform/email-key';
import { letter } from '#platform/mail/letter';
import type { Mail } from '#platform/mail/mailer';
import { companyFootnote, confirmationSubject } from '../mail/confirmation-mail';

const TEXTS = {
  pl: {
    subject: 'Odpowiedź na zapytanie',
    closing: 'Z poważaniem',
    citing: 'Wiadomość z formularza kontaktowego z dnia',
    locale: 'pl-PL',
  },
  en: {
    subject: 'Reply to your enquiry',
    closing: 'Kind regards,',
    citing: 'Your message through our contact form on',
    locale: 'en-GB',
  },
};

interface Author {
  fullName?: string;
  email?: string;
  signature?: Partial<Record<Language, string>>;
}

/** Never the username, which is half of a login. */
export function replySender(
  { fullName, email, signature }: Author,
  lang: Language,
  company: Company,
): Reply['sender'] {
  const usual = [
    TEXTS[lang].closing,
    fullName,
    company.name,
    company.phone,
    email ?? company.email,
  ];
  return {
    name: [fullName, company.name].filter(Boolean).join(' – '),
    address: email ?? null,
    signature: signature?.[lang] || usual.filter(Boolean).join('\n'),
  };
}

/** A confirmation that went after the first reply does not count: the thread had begun without it. */
function wasConfirmed({ deliveries, replies = [] }: StoredEnquiry): boolean {
  const confirmedAt = deliveries.confirmation?.sentAt;
  if (!confirmedAt) return false;
  return replies.every(({ delivery: { sentAt } }) => !sentAt || confirmedAt <= sentAt);
}

/** Gmail keeps a thread together only while its subject stays the same. */
export function replySubject(message: StoredEnquiry, company: Company): string {
  return wasConfirmed(message)
    ? `Re: ${confirmationSubject(message.lang, company)}`
    : `${TEXTS[message.lang].subject} – ${company.name}`;
}

export function replyMail(message: StoredEnquiry, reply: Reply, company: Company): Mail {
  const { _id, email, lang, createdAt, replies = [] } = message;
  const { name, address, signature } = reply.sender;
  const mailId = ({ id }: Reply): string => `${_id}.reply.${id}`;
  const greeting = greetingFor(message, reply.text);
  const day = createdAt.toLocaleDateString(TEXTS[lang].locale, {
    dateStyle: 'long',
    timeZone: 'Europe/Warsaw',
  });
  return {
    id: mailId(reply),
    authorName: name,
    to: { name: '', address: email },
    copyTo: address && emailKey(address) !== emailKey(email) ? address : undefined,
    replyTo: { name, address: address ?? company.email },
    subject: replySubject(message, company),
    thread: [
      ...(wasConfirmed(message) ? [`${_id}.confirmation`] : []),
      ...replies.filter(({ delivery }) => delivery.sentAt).map(mailId),
    ],
    ...letter(lang, [
      ...(greeting ? [{ paragraph: greeting }] : []),
      { authored: reply.text },
      { authored: signature },
      { footnote: `${TEXTS[lang].citing} ${day}:` },
      { cited: message.message },
      { footnote: companyFootnote(lang, company) },
    ]),
  };
}
