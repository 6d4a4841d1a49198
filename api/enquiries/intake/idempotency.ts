import { hash } from 'node:crypto';
import { addedValues, ORIGINAL_FIELDS, type Contact } from '../../contract/contact-fields';
import type { EnquirySource } from '../../contract/stored-enquiry';
import { emailKey } from '../../platform/email-key';
import { MINUTE } from '../../platform/time';
import type { MessageDocument } from '../collections';

export type Idempotency = NonNullable<MessageDocument['idempotency']>;

const NATIVE_WINDOW_MINUTES = 10;

const digest = (...parts: unknown[]): string =>
  hash('sha256', JSON.stringify(parts), 'base64url').slice(0, 24);

/**
 * Of the cleaned fields, so that spacing, key order and an absent company make no difference.
 * An added field counts only when it is filled in, which keeps the stored hashes valid.
 */
function contentHash(contact: Contact): string {
  const canonical = { ...contact, email: emailKey(contact.email) };
  const added = addedValues(contact).map(({ name, value }) => [name, value]);
  return digest(...ORIGINAL_FIELDS.map((name) => canonical[name]), ...added);
}

/** Any text is a key, bare or quoted. Each site has its own keys, so two cannot collide. */
export function keyedIdempotency(header: string, origin: string, contact: Contact): Idempotency {
  return {
    key: digest(origin, header.replace(/^"(.+)"$/, '$1')),
    contentHash: contentHash(contact),
  };
}

/**
 * A native post claims its own minute and the next ten. Two posts within ten minutes then share
 * a key wherever the clock's edges fall, and the unique index settles even a race.
 */
export function nativeIdempotency(
  contact: Contact,
  now: Date,
  { partner, reference }: Partial<EnquirySource> = {},
): Idempotency {
  const content = contentHash(contact);
  // The same words sent through another partner are another lead.
  const lead = [partner, reference].filter(Boolean);
  const minute = Math.floor(now.getTime() / MINUTE);
  const key = Array.from({ length: NATIVE_WINDOW_MINUTES + 1 }, (_, offset) =>
    digest(minute + offset, content, ...lead),
  );
  return { key, contentHash: content };
}
