import type { ConsentReceiptDocument } from '#api/consent/collections';
import { categoriesWhere } from '#contract/consent';
import { OUTCOMES } from '#contract/outcomes';
import { CONSENT_RECEIPT_MONTHS } from '#contract/retention';
import { SERVICES } from '#contract/services';
import { createDeliveryRules } from '#api/delivery/rules';
import type { MessageDocument } from '#api/enquiries/collections';
import { newMessage } from '#api/enquiries/intake/new-message';
import type { Config } from '#platform/config/config';
import { addMonths, DAY, HOUR } from '#platform/time';

const SYLLABLES = 'ba ce dy fo gu ka le mi no pu ra se to wi zy że ło ść'.split(' ');
const FIRST_NAMES = 'Anna Jan Maria Piotr Ewa Łukasz Zofia Marek Hanna Adam Olga Igor'.split(' ');
const VOCABULARY = 30_000;
const SPAN_MS = 600 * DAY;
const CAMPAIGNS = 40;
const SITES = 20;

/** Words put into this share of all messages. */
const PLANTED = {
  audyt: 0.5,
  audytu: 0.2,
  Łódź: 0.05,
  szpital: 0.1,
  dronów: 0.005,
  jammer: 0.0005,
  '601-222-333': 0.0005,
};

/** A seeded generator (a linear congruential one), so a corpus is the same on every run. */
function randomNumbers(seed: number): () => number {
  let state = seed;
  return () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;
}

function wordOfRank(rank: number): string {
  const digits = [...(rank + SYLLABLES.length).toString(SYLLABLES.length)].reverse();
  return digits.map((digit) => SYLLABLES[parseInt(digit, SYLLABLES.length)]).join('');
}

/**
 * Oldest first. Each has its own address and 30 words drawn by Zipf's law, and says either
 * "parzysta" or "nieparzysta". The newest 2% are open, 5% are spam, 22% came through partners
 * and 30% by a campaign. Most closed ones have an answer and an outcome.
 */
export function* corpus(size: number, config: Config): Generator<MessageDocument> {
  const deliveryRules = createDeliveryRules(config);
  const random = randomNumbers(size);
  const oneOf = <Item>(items: readonly Item[]) =>
    items[Math.floor(random() * items.length)] as Item;
  const word = () => wordOfRank(Math.floor(VOCABULARY ** random()));
  const start = Date.now() - SPAN_MS;

  for (let index = 0; index < size; index++) {
    const planted = Object.entries(PLANTED).filter(([, share]) => random() < share);
    const words = [...Array.from({ length: 30 }, word), ...planted.map(([text]) => text)];
    const [firstName, lastName] = [oneOf(FIRST_NAMES), `${word()}ski`];
    const share = random();
    const partner = share < 0.02 ? 'Mały' : share < 0.22 ? 'Duży' : null;
    const contact = {
      firstName,
      lastName,
      email: `${firstName}.${lastName}${index}@example.com`.toLowerCase(),
      company: `${word()} sp. z o.o.`,
      service: oneOf([...SERVICES, null]),
      message: `${words.join(' ')} ${index % 2 ? 'nieparzysta' : 'parzysta'}`,
    };
    const campaign = index % 10 < 3 ? `kampania-${Math.floor(CAMPAIGNS ** random())}` : null;
    const source = { origin: config.publicUrl, partner, page: '/kontakt', campaign };
    const createdAt = new Date(start + (SPAN_MS * index) / size);
    const usual = index < size * 0.98 ? 'done' : oneOf(['new', 'in_progress'] as const);
    const status = random() < 0.05 ? 'spam' : usual;
    const answeredAt = new Date(createdAt.getTime() + random() * 30 * HOUR);
    yield {
      ...newMessage({ contact, lang: 'pl', source, createdAt }, { config, deliveryRules }),
      status,
      ...(status === 'in_progress' && { assignee: oneOf(['anna', 'piotr', 'ewa']) }),
      ...(status === 'done' && random() < 0.9 && { answeredAt, outcome: oneOf(OUTCOMES) }),
    };
  }
}

/** Oldest first, over the same days as the messages. A few of the sites have most of them. */
export function* receiptCorpus(size: number): Generator<ConsentReceiptDocument> {
  const random = randomNumbers(size);
  const start = Date.now() - SPAN_MS;
  for (let index = 0; index < size; index++) {
    const createdAt = new Date(start + (SPAN_MS * index) / size);
    yield {
      _id: `receipt-${index}`,
      categories: categoriesWhere(() => random() < 0.6),
      revision: 1 + Math.floor((3 * index) / size),
      gpc: false,
      timestamp: createdAt,
      origin: `https://site-${Math.floor(SITES ** random())}.example`,
      partner: null,
      createdAt,
      expiresAt: addMonths(createdAt, CONSENT_RECEIPT_MONTHS),
    };
  }
}
