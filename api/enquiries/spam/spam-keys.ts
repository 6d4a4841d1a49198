import { hash } from 'node:crypto';
import type { Contact } from '#contract/contact-fields';
import { emailKey } from '#platform/email-key';

const MARK_PREFIX = 'marked ';

/** What a message has in common with others of its kind. One index finds them all. */
export interface SpamKeys {
  /** Its text on its day in UTC. A message that is passed on carries this. */
  copy: string;
  /** Its text and its sender. A message carries these while staff have it marked as spam. */
  text: string;
  sender: string;
  /** Its text. A message carries this once staff have released it from quarantine. */
  cleared: string;
}

const digest = (text: string): string => hash('sha256', text, 'base64url').slice(0, 16);

export function senderKey(email: string): string {
  return MARK_PREFIX + digest(emailKey(email));
}

/** Texts that differ only in case, spacing and punctuation have the same keys. */
export function spamKeys(
  { message, email }: Pick<Contact, 'message' | 'email'>,
  createdAt: Date,
): SpamKeys {
  const text = digest(`text ${message.toLowerCase().replace(/[\s\p{P}\p{DI}]+/gu, '')}`);
  const day = createdAt.toISOString().slice(0, 10);
  return {
    copy: `${day} ${text}`,
    text: MARK_PREFIX + text,
    sender: senderKey(email),
    cleared: `cleared ${text}`,
  };
}

export function markedKeys(message: Contact & { createdAt: Date }): string[] {
  const { text, sender } = spamKeys(message, message.createdAt);
  return [text, sender];
}
