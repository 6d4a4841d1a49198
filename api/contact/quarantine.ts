import type { Contact } from '../contract/contact-schema';
import type { QuarantineReason } from '../contract/panel-messages';

// Each signal must be rare in real enquiries. Ours come with lists of hosts to test, pasted
// phishing and snippets of code, in any language, so none of those counts by itself. Pasted HTML
// with a link does, as it is the commonest spam; the digest tells staff of it within the hour.

const LINK = /https?:\/\/[^\s/?#"'<>\]]+|(?<![\w/])www\.[^\s/?#"'<>\]]+/gi;
const LINK_IN_NAME = /https?:\/\/|\bwww\./i;
const LINK_MARKUP = /\[(url|link)[=\]]|<a\s[^<>]{0,200}href\s*=\s*["']?https?:/i;
const SPAM_WORDS =
  /\b(viagra|cialis|casino|porn|escorts?|payday loans?|backlinks?|guest posts?|link building|seo services?|(first|1st) page of google|buy now|earn money|passive income|free spins)\b/gi;

const MAX_SITES = 4;
const MAX_LINKS = 15;

/** Hosts of one organisation count once: `app.firma.pl` and `api.firma.pl` are `firma.pl`. */
function countSites(links: string[]): number {
  const site = (link: string) => link.toLowerCase().match(/[^./]+\.[a-z]+(?=[^a-z]*$)/)?.[0];
  return new Set(links.map((link) => site(link.slice(0, 300)))).size;
}

/** Empty for a message that goes straight to staff. */
export function quarantineReasons(contact: Contact, trap: unknown): QuarantineReason[] {
  const { firstName, lastName, message } = contact;
  const links = message.match(LINK) ?? [];
  const spamWords = new Set(message.toLowerCase().match(SPAM_WORDS)).size;
  const signals: Record<QuarantineReason, boolean> = {
    trap: typeof trap === 'string' ? trap.trim() !== '' : Boolean(trap),
    many_links: links.length > MAX_LINKS || countSites(links) > MAX_SITES,
    link_markup: LINK_MARKUP.test(message),
    link_in_name: LINK_IN_NAME.test(`${firstName} ${lastName}`),
    spam_words: spamWords >= (links.length > 0 ? 2 : 3),
  };
  return (Object.keys(signals) as QuarantineReason[]).filter((reason) => signals[reason]);
}
