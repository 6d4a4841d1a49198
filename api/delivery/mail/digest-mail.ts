import { SPAM_DAYS } from '#contract/retention';
import { describeSignals, type SpamSignal } from '#contract/spam';
import type { StoredEnquiry } from '#contract/stored-enquiry';
import { letter, type Block } from '#platform/mail/letter';
import type { Mail } from '#platform/mail/mailer';
import { warsawTime } from '#platform/time';
import { panelLink } from '../channel';
import type { StaffAddresses } from './staff-mail';

export interface DigestEntry extends Pick<
  StoredEnquiry,
  '_id' | 'email' | 'createdAt' | 'quarantine' | 'source'
> {
  textHash: string;
}

/** The newest message with some text, and how many have that text. */
interface Group extends DigestEntry {
  copies: number;
}

const MAX_LISTED = 50;
/** Past those, the address alone, by which staff may still know a client. */
const MAX_NAMED = 500;

/** How unlike a person each signal is. Anyone can type somebody else's address. */
const BOT_WEIGHTS: Record<SpamSignal, number> = {
  trap: 3,
  repeated_text: 3,
  marked_text: 3,
  link_in_name: 2,
  marked_sender: 1,
  many_links: 0.25,
  link_markup: 0.25,
  spam_words: 0.25,
};

function botScore({ quarantine, copies, source }: Group): number {
  const weights = quarantine?.reasons.map((signal) => BOT_WEIGHTS[signal]) ?? [];
  // Our form always names its page.
  if (!source.page) weights.push(0.5);
  return weights.reduce((sum, weight) => sum + weight, Math.log2(copies));
}

/** One group for each text, starting with what is most likely a person. */
function likelyPeopleFirst(entries: DigestEntry[]): Group[] {
  const groups = new Map<string, Group>();
  for (const entry of entries.toSorted((a, b) => b.createdAt.getTime() - a.createdAt.getTime())) {
    const group = groups.get(entry.textHash) ?? { ...entry, copies: 0 };
    group.copies++;
    groups.set(entry.textHash, group);
  }
  return [...groups.values()].sort((a, b) => botScore(a) - botScore(b));
}

/** Leaves out the texts: quoting spam would send the digest itself to the junk folder. */
export function digestMail(entries: DigestEntry[], { to, publicUrl }: StaffAddresses): Mail {
  const heading = `Nowe w kwarantannie: ${entries.length}`;
  const ranked = likelyPeopleFirst(entries);
  const groups = ranked.slice(0, MAX_LISTED);
  const named = ranked.slice(MAX_LISTED, MAX_NAMED).map(({ email }) => email);
  const listed = groups.flatMap(({ _id, email, createdAt, quarantine, copies }): Block[] => [
    {
      facts: [
        ['Od', email],
        ['Wpłynęło', warsawTime(createdAt)],
        ['Powód', describeSignals(quarantine?.reasons ?? [])],
        ['Liczba wiadomości o tej treści', copies > 1 ? String(copies) : null],
      ],
    },
    { link: panelLink(publicUrl, _id), label: 'Otwórz w panelu' },
  ]);
  const more = entries.length - groups.length;
  return {
    id: `${entries[0]?._id}.${entries.length}.digest`,
    to,
    subject: heading,
    ...letter('pl', [
      { heading },
      {
        paragraph: `Te wiadomości wyglądają na spam, więc nie zostały przekazane dalej. Listę otwierają te, które najbardziej przypominają wiadomość od człowieka. Jeśli któraś jest prawdziwym zapytaniem, zwolnij ją z kwarantanny w panelu. Pozostałe znikną po ${SPAM_DAYS} dniach.`,
      },
      ...listed,
      ...(named.length > 0 ? [{ paragraph: `Kolejni nadawcy:\n${named.join('\n')}` }] : []),
      ...(more > 0
        ? [{ link: `${publicUrl}/panel/?status=spam`, label: `Pozostałe (${more}) są w panelu` }]
        : []),
    ]),
  };
}
