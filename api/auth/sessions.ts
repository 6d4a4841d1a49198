import type { LoginView } from '#contract/panel-accounts';
import {
  RECENT_PASSWORD_MINUTES,
  type LoginMethod,
  type SessionView,
} from '#contract/panel-session';
import { STAFF_SESSION_HOURS } from '#contract/retention';
import type { Role } from '#contract/roles';
import type { Config } from '#platform/config/config';
import { fromNow, HOUR, MINUTE } from '#platform/time';
import { roleOf, type AuthDatabase, type SessionDocument, type UserDocument } from './collections';
import { digest, newToken } from './tokens';

const LIFETIME_MS = STAFF_SESSION_HOURS * HOUR;
/** A script may log in every minute. */
const MAX_LISTED_LOGINS = 20;

export interface Login {
  user: UserDocument;
  session: SessionDocument;
}

/** Whom a request comes from. */
export interface Principal {
  username: string;
  role: Role;
  method: LoginMethod;
  /** A second factor is required and the account has none, so it may do nothing but enrol. */
  mustEnrol: boolean;
}

type Stamps = Pick<SessionDocument, 'passwordStamp' | 'factorStamp'>;

function stampsOf({ password = '', secondFactor }: UserDocument): Stamps {
  return {
    passwordStamp: digest(password),
    factorStamp: secondFactor && digest(secondFactor.secret),
  };
}

/** The stamps also end a login that was being checked just as the password or factor changed. */
function belongsTo(session: SessionDocument, user: UserDocument): boolean {
  const { passwordStamp, factorStamp } = stampsOf(user);
  return session.passwordStamp === passwordStamp && session.factorStamp === factorStamp;
}

type SessionDetails = Partial<
  Pick<SessionDocument, 'method' | 'browser' | 'confirmedAt' | 'expiresAt'>
>;

/** The token is for the cookie, and is not stored. */
export async function startSession(
  { sessions }: AuthDatabase,
  user: UserDocument,
  { expiresAt = fromNow(LIFETIME_MS), ...details }: SessionDetails,
): Promise<Login & { token: string }> {
  const token = newToken();
  const stamps = stampsOf(user);
  const session = { _id: digest(token), userId: user._id, ...stamps, ...details, expiresAt };
  await sessions.insertOne(session);
  return { token, user, session };
}

/** The account is read at every request, so a new role or a removal takes effect at once. */
export async function findLogin(
  { sessions, users }: AuthDatabase,
  token: string,
): Promise<Login | undefined> {
  // The TTL index sweeps only once a minute.
  const session = await sessions.findOne({ _id: digest(token), expiresAt: { $gt: new Date() } });
  const user = session && (await users.findOne({ _id: session.userId }));
  return user && belongsTo(session, user) ? { user, session } : undefined;
}

const startOf = ({ expiresAt }: SessionDocument): Date =>
  new Date(expiresAt.getTime() - LIFETIME_MS);

export function hasRecentPassword(session: SessionDocument): boolean {
  return (session.confirmedAt ?? startOf(session)) > fromNow(-RECENT_PASSWORD_MINUTES * MINUTE);
}

/** Notes that the login has just given its password again. */
export async function confirmSession(
  { sessions }: AuthDatabase,
  session: SessionDocument,
): Promise<void> {
  session.confirmedAt = new Date();
  await sessions.updateOne({ _id: session._id }, { $set: { confirmedAt: session.confirmedAt } });
}

export function principalOf({ user, session }: Login, config: Config): Principal {
  return {
    username: user.username,
    role: roleOf(user),
    method: session.method ?? 'password',
    mustEnrol: config.staffRequire2fa && !user.secondFactor,
  };
}

export function sessionView(login: Login, config: Config): SessionView {
  return { ...principalOf(login, config), publicUrl: config.publicUrl };
}

/** This login, and then the account's newest others. */
export async function listLogins(
  { sessions }: AuthDatabase,
  { user, session: own }: Login,
): Promise<LoginView[]> {
  const others = await sessions
    .find({ userId: user._id, _id: { $ne: own._id }, expiresAt: { $gt: new Date() } })
    .sort({ expiresAt: -1 })
    .limit(MAX_LISTED_LOGINS - 1)
    .toArray();
  return [own, ...others.filter((other) => belongsTo(other, user))].map((session) => ({
    startedAt: startOf(session).toISOString(),
    expiresAt: session.expiresAt.toISOString(),
    browser: session.browser ?? null,
    method: session.method ?? 'password',
    current: session === own,
  }));
}

export async function endSession({ sessions }: AuthDatabase, token: string): Promise<void> {
  await sessions.deleteOne({ _id: digest(token) });
}

/** Resolves to the number of logins that it ended. */
export async function endLogins(
  { sessions }: AuthDatabase,
  user: UserDocument,
  except?: SessionDocument,
): Promise<number> {
  const others = except && { _id: { $ne: except._id } };
  return (await sessions.deleteMany({ userId: user._id, ...others })).deletedCount;
}
