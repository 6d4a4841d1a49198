import type { Config } from '../config/config';
import { CONTACT_NOTICE_VERSION } from '../contract/contact-fields';
import type { Contact } from '../contract/contact-schema';
import type { MessageDocument } from '../db/message-document';
import { intakeChannels, pendingDelivery } from '../delivery/state';
import { emailKey } from '../messages/email-key';
import { messageExpiry } from '../messages/expiry';
import { searchTerms } from '../messages/search-terms';
import { newId } from '../support/new-id';
import { quarantineReasons } from './quarantine';

interface Enquiry extends Pick<MessageDocument, 'lang' | 'source' | 'createdAt' | 'idempotency'> {
  contact: Contact;
  /** Whatever came in the trap field. */
  trap?: unknown;
}

export function newMessage(
  { contact, trap, lang, source, createdAt, idempotency }: Enquiry,
  config: Pick<Config, 'mail' | 'webhook' | 'retentionHandledDays'>,
): MessageDocument {
  const reasons = quarantineReasons(contact, trap);
  const status = reasons.length > 0 ? 'spam' : 'new';
  const channels = status === 'spam' ? [] : intakeChannels(config);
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
    quarantine: status === 'spam' ? { reasons } : undefined,
    deliveries: Object.fromEntries(channels.map((name) => [name, pendingDelivery(createdAt)])),
  };
}
