import { CONTACT_NOTICE_VERSION, type Contact } from '#contract/contact-fields';
import { emailKey } from '#platform/email-key';
import { newId } from '#platform/new-id';
import type { MessageDocument } from '../collections';
import type { EnquiryParts } from '../parts';
import { messageExpiry } from '../retention';
import { searchTerms } from '../search/search-terms';
import { NO_PRECEDENTS } from '../spam/precedents';
import { spamKeys } from '../spam/spam-keys';
import { spamVerdict } from '../spam/spam-verdict';

export interface Enquiry extends Pick<
  MessageDocument,
  'lang' | 'source' | 'createdAt' | 'idempotency' | 'policyVersion' | 'policyHash'
> {
  contact: Contact;
  trapFilled?: boolean;
  prefilled?: boolean;
}

export function newMessage(
  {
    contact,
    trapFilled,
    prefilled,
    lang,
    source,
    createdAt,
    idempotency,
    policyVersion,
    policyHash,
  }: Enquiry,
  { config, deliveryRules }: Pick<EnquiryParts, 'config' | 'deliveryRules'>,
  precedents = NO_PRECEDENTS,
  keys = { _id: newId(), ...spamKeys(contact, createdAt) },
): MessageDocument {
  const origins = [config.publicUrl, source.origin];
  const { held, signals } = spamVerdict(contact, { trapFilled, prefilled, origins }, precedents);
  const suspect = !held && signals.length > 0;
  const status = held ? 'spam' : 'new';
  return {
    _id: keys._id,
    ...contact,
    createdAt,
    emailKey: emailKey(contact.email),
    lang,
    source,
    noticeVersion: CONTACT_NOTICE_VERSION,
    policyVersion,
    policyHash,
    idempotency,
    searchTerms: searchTerms(contact),
    expiresAt: messageExpiry({ createdAt, status, since: createdAt }, config.retentionHandledDays),
    status,
    quarantine: held ? { reasons: signals } : undefined,
    suspicion: suspect ? signals : undefined,
    spamKeys: held ? undefined : [keys.copy],
    deliveries: held ? {} : deliveryRules.atIntake(createdAt, suspect),
  };
}
