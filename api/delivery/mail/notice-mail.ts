import { RESPONSE_HOURS } from '#contract/response-times';
import { SERVICE_LABELS } from '#contract/services';
import type { StoredEnquiry } from '#contract/stored-enquiry';
import { letter } from '#platform/mail/letter';
import type { Mail } from '#platform/mail/mailer';
import { HOUR, warsawTime } from '#platform/time';
import { panelLink } from '../channel';

interface Notice {
  /** Differs for each notice about one message, or a mailbox would drop the second as a copy. */
  id: string;
  to: Mail['to'];
  heading: string;
  text: string;
}

/** A short mail to a colleague. It names no client, so it leaves no copy to erase. */
export function noticeMail(
  { _id, service, createdAt, answeredAt }: StoredEnquiry,
  { id, to, heading, text }: Notice,
  publicUrl: string,
): Mail {
  const serviceName = service && SERVICE_LABELS.pl[service];
  const deadline = new Date(createdAt.getTime() + RESPONSE_HOURS.answer * HOUR);
  return {
    id: `${_id}.${id}`,
    to,
    subject: [heading, serviceName].filter(Boolean).join(' – '),
    ...letter('pl', [
      { heading },
      { paragraph: text },
      {
        facts: [
          ['Usługa', serviceName],
          ['Wpłynęło', warsawTime(createdAt)],
          ['Odpowiedz do', answeredAt ? null : warsawTime(deadline)],
        ],
      },
      { link: panelLink(publicUrl, _id), label: 'Otwórz w panelu' },
    ]),
  };
}
