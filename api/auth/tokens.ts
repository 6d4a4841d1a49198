import { createHash, randomBytes } from 'node:crypto';

export function newToken(): string {
  return randomBytes(32).toString('base64url');
}

/** What is stored in place of a secret that is too random to be guessed from its hash. */
export function digest(secret: string): string {
  return createHash('sha256').update(secret).digest('base64url');
}
