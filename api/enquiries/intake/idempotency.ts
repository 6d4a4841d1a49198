import { hash } from 'node:crypto';
import { addedValues, ORIGINAL_FIELDS, type Contact } from '#contract/contact-fields';
import { emailKey } from '#platform/email-key';
import { MINUTE } from '#platform/time';
import type { MessageDocument } from '../collections';

export type Idempotency = NonNullable<MessageDocument['idempotency']>;

export const REPEAT_MINUTES = 10;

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

/**
 * A native post has no key, so it is named by its form and its minute, and claims the next ten too.
 * Two posts within ten minutes then share a name wherever the clock's edges fall, and the unique
 * index settles even a race.
 */
export function nativeAttempts(now: Date, form: (string | undefined)[]): string[] {
  const minute = Math.floor(now.getTime() / MINUTE);
  return Array.from({ length: REPEAT_MINUTES + 1 }, (_, offset) => digest(minute + offset, form));
}

/** Any text is a `header`, bare or quoted. Each site has its own keys, so two cannot collide. */
export function idempotencyOf(
  contact: Contact,
  { origin, header, attempts }: { origin: string; header: string; attempts: string[] },
): Idempotency | undefined {
  const content = contentHash(contact);
  const own = header && digest(origin, header.replace(/^"(.+)"$/, '$1'));
  // With the content, so that a text which was corrected is a new message.
  const native = attempts.map((attempt) => digest(attempt, content));
  if (native.length > 0) return { key: own ? [own, ...native] : native, contentHash: content };
  return own ? { key: own, contentHash: content } : undefined;
}
