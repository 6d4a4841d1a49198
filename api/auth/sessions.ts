import { createHash, randomBytes } from 'node:crypto';
import { STAFF_SESSION_HOURS } from '../contract/retention';
import type { Role } from '../contract/roles';
import { fromNow, HOUR } from '../platform/time';
import { roleOf, type AuthDatabase, type UserDocument } from './collections';

const digest = (text: string): string => createHash('sha256').update(text).digest('base64url');

/** Resolves to the token for the cookie, which is not stored. */
export async function startSession(
  { sessions }: AuthDatabase,
  user: UserDocument,
): Promise<string> {
  const token = randomBytes(32).toString('base64url');
  await sessions.insertOne({
    _id: digest(token),
    userId: user._id,
    passwordStamp: digest(user.password),
    expiresAt: fromNow(STAFF_SESSION_HOURS * HOUR),
  });
  return token;
}

/** Whom a request comes from. */
export interface Principal {
  username: string;
  role: Role;
}

export async function findPrincipal(
  { sessions, users }: AuthDatabase,
  token: string,
): Promise<Principal | undefined> {
  // The TTL index sweeps only once a minute.
  const session = await sessions.findOne({ _id: digest(token), expiresAt: { $gt: new Date() } });
  const user = session && (await users.findOne({ _id: session.userId }));
  // The stamp also ends a login that was being checked at the moment the password changed.
  if (!user || digest(user.password) !== session.passwordStamp) return undefined;
  return { username: user.username, role: roleOf(user) };
}

export async function endSession({ sessions }: AuthDatabase, token: string): Promise<void> {
  await sessions.deleteOne({ _id: digest(token) });
}
