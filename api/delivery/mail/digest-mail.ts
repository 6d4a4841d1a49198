import { SPAM_DAYS } from '../../contract/retention';
import type { QuarantineReason } from '../../contract/panel-messages';
import type { MessageDocument } from '../../db/message-document';
import { warsawTime } from '../../support/time';
import { panelLink } from '../panel-link';
import { letter, type Block } from './letter';
import type { Mail } from './mailer';
import type { StaffAddresses } from './staff-mail';

export type DigestEntry = Pick<MessageDocument, '_id' | 'email' | 'createdAt' | 'quarantine'>;

const MAX_LISTED = 50;

const REASONS: Record<QuarantineReason, string> = {
  trap: 'wypełnione ukryte pole (robi to też autouzupełnianie)',
  many_links: 'dużo linków',
  link_markup: 'linki zapisane jako kod',
  link_in_name: 'link w imieniu lub nazwisku',
  spam_words: 'słowa typowe dla spamu',
};

/** Leaves out the texts: quoting spam would send the digest itself to the junk folder. */
export function digestMail(entries: DigestEntry[], { to, publicUrl }: StaffAddresses): Mail {
  const heading = `Nowe w kwarantannie: ${entries.length}`;
  const listed = entries
    .slice(0, MAX_LISTED)
    .flatMap(({ _id, email, createdAt, quarantine }): Block[] => [
      {
        facts: [
          ['Od', email],
          ['Wpłynęło', warsawTime(createdAt)],
          ['Powód', quarantine?.reasons.map((reason) => REASONS[reason]).join(', ')],
        ],
      },
      { link: panelLink(publicUrl, _id), label: 'Otwórz w panelu' },
    ]);
  const more = entries.length - MAX_LISTED;
  return {
    id: `${entries[0]?._id}.${entries.length}.digest`,
    to,
    subject: heading,
    ...letter('pl', [
      { heading },
      {
        paragraph: `Te wiadomości wyglądają na spam, więc nie zostały przekazane dalej. Jeśli któraś jest prawdziwym zapytaniem, zwolnij ją w panelu. Pozostałe znikną po ${SPAM_DAYS} dniach.`,
      },
      ...listed,
      ...(more > 0
        ? [{ link: `${publicUrl}/panel`, label: `Pozostałe (${more}) są w panelu` }]
        : []),
    ]),
  };
}
