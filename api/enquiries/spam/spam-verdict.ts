import type { Contact } from '../../contract/contact-fields';
import type { SpamSignal } from '../../contract/spam';
import type { Precedents } from './precedents';

// The most urgent enquiries quote phishing, list hosts to test and name the words injected into a
// hacked site. So links and words alone only earn a text a label. Honest people also send the same
// words, from a prefilled form, a slide or the self-check, and the server cannot tell which words a
// page supplied. So repetition alone counts for nothing until it outgrows any audience.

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

/** How many copies of a text are passed on in a day. */
export const MAX_COPIES = { oneSender: 20, advert: 20, anyText: 200, cleared: 1000 };
/** How many may send one advert in a day before the next is suspect, and before it is held. */
const ADVERT_SENDERS = { suspect: 3, held: 5 };
/** Staff also mark tests and duplicates, so it takes several marks to hold what looks honest. */
const MARKS_TO_HOLD = { text: 5, sender: 3 };

/** Hosts of one organisation count once: `app.firma.pl` and `api.firma.pl` are `firma.pl`. */
function countSites(links: string[]): number {
  const site = (link: string) => link.toLowerCase().match(/[^./]+\.[a-z]+(?=[^a-z]*$)/)?.[0];
  return new Set(links.map((link) => site(link.slice(0, 300)))).size;
}

function weighRepeats(isAdvert: boolean, precedents: Precedents): Weight {
  const { copies, ownCopies, otherSenders, cleared } = precedents;
  const maxCopies = MAX_COPIES[cleared ? 'cleared' : isAdvert ? 'advert' : 'anyText'];
  if (ownCopies >= MAX_COPIES.oneSender || copies >= maxCopies) return 'certain';
  if (!isAdvert) return false;
  if (otherSenders >= ADVERT_SENDERS.held) return 'certain';
  return otherSenders >= ADVERT_SENDERS.suspect && 'suspect';
}

export function spamVerdict(
  { firstName, lastName, message }: Contact,
  trapFilled: boolean,
  precedents: Precedents,
): SpamVerdict {
  const links = message.match(LINK) ?? [];
  const spamWords = new Set(message.toLowerCase().match(SPAM_WORDS)).size;
  const hasMarkup = LINK_MARKUP.test(message);
  const { textMarks, senderMarks, ownCopyMarked, cleared } = precedents;
  const isAdvert = !cleared && (hasMarkup || spamWords >= 2);
  const isMarkedText = ownCopyMarked || textMarks >= (isAdvert ? 1 : MARKS_TO_HOLD.text);
  const weights: Record<SpamSignal, Weight> = {
    trap: trapFilled && 'certain',
    link_in_name: LINK_IN_NAME.test(`${firstName} ${lastName}`) && 'certain',
    marked_sender: senderMarks >= MARKS_TO_HOLD.sender ? 'certain' : senderMarks > 0 && 'suspect',
    marked_text: isMarkedText && 'certain',
    repeated_text: weighRepeats(isAdvert, precedents),
    many_links: (links.length > MAX_LINKS || countSites(links) > MAX_SITES) && 'suspect',
    link_markup: hasMarkup && 'suspect',
    spam_words: spamWords >= (links.length > 0 ? 2 : 3) && 'suspect',
  };
  const signals = (Object.keys(weights) as SpamSignal[]).filter((signal) => weights[signal]);
  return { held: signals.some((signal) => weights[signal] === 'certain'), signals };
}
