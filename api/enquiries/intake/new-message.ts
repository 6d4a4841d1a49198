import type { Config } from '../../platform/config/config';
import { CONTACT_NOTICE_VERSION } from '../../contract/contact-fields';
import type { Contact } from '../../contract/contact-schema';
import type { MessageDocument } from '../message-document';
import { intakeChannels, pendingDelivery, type Deliveries } from '../../delivery/state';
import { emailKey } from '../../platform/email-key';
import { messageExpiry } from '../retention';
import { searchTerms } from '../search/search-terms';
import { spamKeys } from '../spam/spam-keys';
import { newId } from '../../platform/new-id';
import { NO_PRECEDENTS } from '../spam/precedents';
import { spamVerdict } from '../spam/spam-verdict';

export interface Enquiry extends Pick<
  MessageDocument,
  'lang' | 'source' | 'createdAt' | 'idempotency'
> {
  contact: Contact;
  trapFilled?: boolean;
}

type IntakeConfig = Pick<Config, 'mail' | 'webhook' | 'retentionHandledDays'>;

/** The address on a suspect message may be a stranger's, so nothing is sent to it. */
function firstDeliveries(config: IntakeConfig, suspect: boolean, queuedAt: Date): Deliveries {
  const deliveries: Deliveries = {};
  for (const channel of intakeChannels(config)) deliveries[channel] = pendingDelivery(queuedAt);
  if (suspect && deliveries.confirmation) {
    deliveries.confirmation = { state: 'skipped', skipReason: 'suspect', attempts: 0, queuedAt };
  }
  return deliveries;
}

export function newMessage(
  { contact, trapFilled = false, lang, source, createdAt, idempotency }: Enquiry,
  config: IntakeConfig,
  precedents = NO_PRECEDENTS,
  keys = spamKeys(contact, createdAt),
): MessageDocument {
  const { held, signals } = spamVerdict(contact, trapFilled, precedents);
  const suspect = !held && signals.length > 0;
  const status = held ? 'spam' : 'new';
  return {
    _id: newId(),
    ...contact,
    createdAt,
    emailKey: emailKey(contact.email),
    lang,
    source,
    noticeVersion: CONTACT_NOTICE_VERSION,
    idempotency,
    searchTerms: searchTerms(contact),
    expiresAt: messageExpiry({ createdAt, status, since: createdAt }, config.retentionHandledDays),
    status,
    quarantine: held ? { reasons: signals } : undefined,
    suspicion: suspect ? signals : undefined,
    spamKeys: held ? undefined : [keys.copy],
    deliveries: held ? {} : firstDeliveries(config, suspect, createdAt),
  };
}
