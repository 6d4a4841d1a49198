import { createHash, randomBytes } from 'node:crypto';
import { STAFF_SESSION_HOURS } from '../contract/retention';
import { fromNow, HOUR } from '../platform/time';
import type { AuthDatabase, UserDocument } from './collections';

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

export async function findSessionUser(
  { sessions, users }: AuthDatabase,
  token: string,
): Promise<string | undefined> {
  // The TTL index sweeps only once a minute.
  const session = await sessions.findOne({ _id: digest(token), expiresAt: { $gt: new Date() } });
  const user = session && (await users.findOne({ _id: session.userId }));
  // The stamp also ends a login that was being checked at the moment the password changed.
  return user && digest(user.password) === session.passwordStamp ? user.username : undefined;
}

export async function endSession({ sessions }: AuthDatabase, token: string): Promise<void> {
  await sessions.deleteOne({ _id: digest(token) });
}
