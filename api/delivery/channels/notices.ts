// Short mails to a colleague. They name no client, so they leave no copy to erase.
import { OPEN_STATUSES } from '#contract/panel-messages';
import { RESPONSE_HOURS } from '#contract/response-times';
import { MESSAGE_MAX_MONTHS } from '#contract/retention';
import { SERVICE_LABELS } from '#contract/services';
import type { StoredEnquiry } from '#contract/stored-enquiry';
import { letter } from '#platform/mail/letter';
import { HOUR, warsawDay, warsawTime } from '#platform/time';
import { panelLink, type Channel } from '../channel';
import type { DeliveryParts } from '../parts';
import { mailChannel } from './mail-channel';

interface Notice {
  /** Differs for each notice about one message, or a mailbox would drop the second as a copy. */
  id: string;
  /** Without it, the mail goes to the whole team. */
  address: string | undefined;
  heading: string;
  text: string;
}

type WriteNotice = (message: StoredEnquiry, parts: DeliveryParts) => Promise<Notice | undefined>;

/** `write` gives nothing if the notice is no longer needed. */
function noticeChannel(name: string, label: string, write: WriteNotice): Channel {
  const details = { name, label, copyPlace: null, queuedLater: true };
  return mailChannel(details, async (message, parts) => {
    const notice = await write(message, parts);
    if (!notice) return { result: 'skipped', reason: 'outdated' };
    const { id, address, heading, text } = notice;
    const { _id, service, createdAt, answeredAt, deliveries } = message;
    const serviceName = service && SERVICE_LABELS.pl[service];
    const deadline = new Date(createdAt.getTime() + RESPONSE_HOURS.answer * HOUR);
    const body = letter('pl', [
      { heading },
      { paragraph: text },
      {
        facts: [
          ['Usługa', serviceName],
          ['Wpłynęło', warsawTime(createdAt)],
          ['Odpowiedz do', answeredAt || name === 'expiry' ? null : warsawTime(deadline)],
        ],
      },
      { link: panelLink(parts.config.publicUrl, _id), label: 'Otwórz w panelu' },
    ]);
    const to = address ? { name: '', address } : parts.mail.to;
    const subject = [heading, serviceName].filter(Boolean).join(' – ');
    const mail = { id: `${_id}.${name}.${id}`, to, subject, ...body };
    return parts.mailer.send(mail, deliveries[name]?.deferred);
  });
}

export const handoverChannel = noticeChannel(
  'handover',
  'E-mail o przekazaniu sprawy',
  async ({ assignee, handOver }, parts) => {
    const address = await parts.addressOf(assignee);
    if (!handOver || !address) return undefined;
    const text = `${handOver.by} przekazuje Ci tę sprawę. Treść zapytania, notatki i dotychczasowe odpowiedzi znajdziesz w panelu.`;
    return { id: handOver.id, address, heading: 'Przekazano Ci zapytanie', text };
  },
);

/** The author of a reply that was given up may have a copy of it, and have left the panel. */
export const failedReplyChannel = noticeChannel(
  'failed_reply',
  'E-mail o niewysłanej odpowiedzi',
  async ({ replies }, parts) => {
    const reply = replies?.findLast(({ delivery }) => delivery.state === 'failed');
    if (!reply) return undefined;
    return {
      id: `${reply.id}.${reply.delivery.attempts}`,
      address: await parts.addressOf(reply.author),
      heading: 'Odpowiedź nie dotarła do klienta',
      text: `Nie udało się wysłać odpowiedzi (autor: ${reply.author}). Klient jej nie dostał, nawet jeśli jej kopia jest w Twojej skrzynce. Przyczynę znajdziesz w panelu.`,
    };
  },
);

export const expiryChannel = noticeChannel(
  'expiry',
  'Ostrzeżenie przed usunięciem',
  async ({ status, assignee, expiresAt }, parts) => {
    if (!OPEN_STATUSES.includes(status)) return undefined;
    return {
      id: 'warning',
      address: await parts.addressOf(assignee),
      heading: `Otwarta sprawa zostanie usunięta ${warsawDay(expiresAt)}`,
      text: `Tego dnia miną ${MESSAGE_MAX_MONTHS} miesiące od wpłynięcia zapytania. Usuniemy je wtedy razem z notatkami i odpowiedziami. Tego terminu nie można przedłużyć.`,
    };
  },
);
