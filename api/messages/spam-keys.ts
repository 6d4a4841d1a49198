import { hash } from 'node:crypto';
import type { Contact } from '../contract/contact-schema';
import { emailKey } from './email-key';

/** What a message has in common with others of its kind. One index finds all three. */
export interface SpamKeys {
  /** The same for texts that differ only in case, spacing and punctuation. */
  text: string;
  /** The text on its day in UTC. */
  copy: string;
  sender: string;
}

export function spamKeys({ message, email }: Contact, createdAt: Date): SpamKeys {
  const letters = message.toLowerCase().replace(/[\s\p{P}\p{DI}]+/gu, '');
  const text = hash('sha256', letters, 'base64url').slice(0, 16);
  return { text, copy: `${createdAt.toISOString().slice(0, 10)} ${text}`, sender: emailKey(email) };
}

/** The keys that a message carries while staff have it marked as spam. */
export function markedKeys(message: Contact & { createdAt: Date }): string[] {
  const { text, sender } = spamKeys(message, message.createdAt);
  return [text, sender];
}
