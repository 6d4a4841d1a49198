import type { Contact } from '#contract/contact-fields';
import type { SpamSignal } from '#contract/spam';
import type { Precedents } from './precedents';

// The most urgent enquiries quote phishing, list hosts to test and name the words injected into a
// hacked site. So links and words alone only earn a text a label. Honest people also send the same
// words, from a prefilled form, a slide or the self-check. So how often a text may be repeated
// depends on how much it looks like an advert.

export interface SpamVerdict {
  /** A held message waits in quarantine. With signals but not held, it is labelled as suspect. */
  held: boolean;
  signals: SpamSignal[];
}

type Weight = 'certain' | 'suspect' | false;

const LINK = /https?:\/\/[^\s/?#"'<>\]]+|(?<![\w/])www\.[^\s/?#"'<>\]]+/gi;
const LINK_IN_NAME = /https?:\/\/|\bwww\./i;
const LINK_MARKUP = /\[(url|link)[=\]]|<a\s[^<>]{0,200}href\s*=\s*["']?https?:/i;
const SPAM_PHRASES = [
  'viagra|cialis|casino|porn|escorts?|payday loans?|backlinks?|guest posts?|link building',
  'seo services?|(first|1st) page of google|buy now|earn money|passive income|free spins',
  '(tanie|szybkie) pożyczki|bez zaświadczeń|bez bik|pozycjonowanie stron|kup teraz',
  'darmowe spiny|dochód pasywny|szybki zarobek',
];
const SPAM_WORDS = new RegExp(`\\b(${SPAM_PHRASES.join('|')})(?![\\p{L}\\d])`, 'gu');

const MAX_SITES = 4;
const MAX_LINKS = 15;

/**
 * In a day, a text is suspect after so many other senders, and held after so many senders or copies.
 * Staff also mark tests and duplicates, so it takes several marks to hold what looks honest.
 */
export const LIMITS = {
  advert: { suspectAfter: 3, senders: 5, copies: 20, marks: 1 },
  /** It links to a site that is neither ours nor the form's. */
  linking: { suspectAfter: 5, senders: 50, copies: 50, marks: 2 },
  ordinary: { suspectAfter: Infinity, senders: 200, copies: 200, marks: 5 },
  /** Staff have released it. */
  cleared: { suspectAfter: Infinity, senders: 1000, copies: 1000, marks: 5 },
  /** A bot gains nothing by claiming this that it would not gain by varying its text. */
  prefilled: { suspectAfter: Infinity, senders: 1000, copies: 1000, marks: Infinity },
};
const MAX_OWN_COPIES = 20;
const MARKS_TO_HOLD_SENDER = 3;

export interface Circumstances {
  trapFilled?: boolean;
  /** The page supplied the text, and the visitor left it as it was. */
  prefilled?: boolean;
  /** Ours, and that of the page with the form. */
  origins?: string[];
}

/** Hosts of one organisation count once: `app.firma.pl` and `api.firma.pl` are `firma.pl`. */
function siteOf(link: string): string | undefined {
  return link
    .slice(0, 300)
    .toLowerCase()
    .match(/[^./]+\.[a-z]+(?=[^a-z]*$)/)?.[0];
}

export function spamVerdict(
  { firstName, lastName, message }: Contact,
  { trapFilled = false, prefilled, origins = [] }: Circumstances,
  precedents: Precedents,
): SpamVerdict {
  const { copies, ownCopies, otherSenders, textMarks, senderMarks, ownCopyMarked } = precedents;
  const ownWords = prefilled ? '' : message;
  const links = ownWords.match(LINK) ?? [];
  const sites = new Set(links.map(siteOf));
  const spamWords = new Set(ownWords.toLowerCase().match(SPAM_WORDS)).size;
  const hasMarkup = LINK_MARKUP.test(ownWords);

  function kindOfText(): keyof typeof LIMITS {
    if (prefilled) return 'prefilled';
    if (precedents.cleared) return 'cleared';
    if (hasMarkup || spamWords >= 2) return 'advert';
    return [...sites].every((site) => origins.map(siteOf).includes(site)) ? 'ordinary' : 'linking';
  }
  const limit = LIMITS[kindOfText()];
  const isFlood =
    ownCopies >= MAX_OWN_COPIES || copies >= limit.copies || otherSenders >= limit.senders;

  const weights: Record<SpamSignal, Weight> = {
    trap: trapFilled && 'certain',
    link_in_name: LINK_IN_NAME.test(`${firstName} ${lastName}`) && 'certain',
    marked_sender: senderMarks >= MARKS_TO_HOLD_SENDER ? 'certain' : senderMarks > 0 && 'suspect',
    marked_text: (ownCopyMarked || textMarks >= limit.marks) && 'certain',
    repeated_text: isFlood ? 'certain' : otherSenders >= limit.suspectAfter && 'suspect',
    many_links: (links.length > MAX_LINKS || sites.size > MAX_SITES) && 'suspect',
    link_markup: hasMarkup && 'suspect',
    spam_words: spamWords >= (links.length > 0 ? 2 : 3) && 'suspect',
  };
  const signals = (Object.keys(weights) as SpamSignal[]).filter((signal) => weights[signal]);
  return { held: signals.some((signal) => weights[signal] === 'certain'), signals };
}
