import { OUTCOMES } from '#contract/outcomes';
import type { Delivery } from '#contract/stored-enquiry';
import { createDeliveryRules } from '../../delivery/rules';
import type { MessageDocument } from '../../enquiries/collections';
import { newMessage } from '../../enquiries/intake/new-message';
import { fold } from '../../enquiries/search/search-terms';
import type { Config } from '#platform/config/config';
import { newId } from '#platform/new-id';
import { fromNow, HOUR } from '#platform/time';
import { closed, replied, taken } from './demo-work';
import { COLLEAGUE, ENQUIRIES, INCIDENT_REPORT, PARTNERS, PEOPLE, pick, scatter } from './made-up';

const HANDLED = 150;

function arrived(
  index: number,
  hoursAgo: number,
  config: Config,
  trapFilled = false,
  text?: string,
): MessageDocument {
  const [firstName, lastName, company] = pick(PEOPLE, index);
  const [service, usualText] = pick(ENQUIRIES, index);
  const message = text ?? usualText;
  const partner = PARTNERS[Math.floor(scatter(index + 1, 3) * 7)];
  const email = fold(`${firstName}.${lastName}@example.com`);
  const createdAt = fromNow(-hoursAgo * HOUR);
  const source = partner
    ? {
        origin: partner.origin,
        partner: partner.name,
        page: '/oferta',
        campaign: 'jesien',
        utm_source: 'newsletter',
        utm_medium: 'email',
      }
    : { origin: config.publicUrl, partner: null, page: '/kontakt', campaign: null };
  const contact = { firstName, lastName, email, company, service, message };
  const document = newMessage(
    { contact, trapFilled, lang: 'pl', source, createdAt },
    { config, deliveryRules: createDeliveryRules(config) },
  );
  const sent: Delivery = { state: 'sent', attempts: 1, queuedAt: createdAt, sentAt: createdAt };
  const { quarantine } = document;
  if (quarantine) return { ...document, quarantine: { ...quarantine, digestedAt: createdAt } };
  const unconfirmed: Delivery = {
    state: 'skipped',
    skipReason: 'suspect',
    attempts: 0,
    queuedAt: createdAt,
  };
  const confirmation = document.suspicion ? unconfirmed : sent;
  return { ...document, deliveries: { staff: sent, confirmation } };
}

function handled(index: number, config: Config, author: string): MessageDocument {
  // The power makes recent weeks busier.
  const message = arrived(index, 60 + scatter(index, 2) ** 1.3 * 3900, config);
  const answer = { author, afterHours: 1 + scatter(index, 5) * 25 };
  const outcome = OUTCOMES[Math.floor(scatter(index, 13) * (OUTCOMES.length + 1))];
  return closed(replied(message, answer, config), outcome, config);
}

/** One message in each state that the panel can show, and months of finished ones behind them. */
export function demoMessages(config: Config, username: string): MessageDocument[] {
  const late = arrived(0, 27.2, config);
  const webhook: Delivery = {
    state: 'failed',
    attempts: 14,
    queuedAt: late.createdAt,
    lastError: 'HTTP 500',
  };
  const text = 'Dzwoniłam, prosili o ofertę na piśmie. Brakuje jeszcze wyceny audytu.';
  return [
    arrived(1, 0.3, config),
    arrived(2, 3.5, config),
    arrived(9, 4.2, config, false, INCIDENT_REPORT),
    taken(arrived(3, 6, config), username),
    arrived(5, 9, config, true),
    arrived(4, 21.5, config),
    {
      ...taken(late, COLLEAGUE),
      deliveries: { ...late.deliveries, webhook },
      notes: [{ id: newId(), author: COLLEAGUE, text, createdAt: fromNow(-5 * HOUR) }],
    },
    replied(arrived(10, 12, config), { author: COLLEAGUE, afterHours: 2, refused: true }, config),
    replied(arrived(6, 31, config), { author: username, afterHours: 5 }, config),
    arrived(7, 52, config),
    ...Array.from({ length: HANDLED }, (_, index) =>
      handled(index + 8, config, pick([username, COLLEAGUE], index)),
    ),
  ];
}
