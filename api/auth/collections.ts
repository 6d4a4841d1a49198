import type { Collection } from 'mongodb';
import type { Language } from '#contract/language';
import type { LoginMethod } from '#contract/panel-session';
import { may, type Role } from '#contract/roles';
import { EXPIRY_INDEX, type CollectionSpecs } from '#platform/db/collections';
import type { Database } from '#platform/db/database';

export interface SecondFactor {
  /** The TOTP key in base 32. */
  secret: string;
  enabledAt: Date;
  /** The 30-second step of the last code used. Only a later one is accepted. */
  lastStep: number;
  /** The SHA-256 of each code that is still unused. */
  recoveryCodes: string[];
  /** Their owner has said so. Until then the codes may never have reached a screen. */
  codesSaved?: true;
}

/** A staff account. */
export interface UserDocument {
  _id: string;
  /** In lower case. */
  username: string;
  /** A salted scrypt hash. An invited person has none yet. */
  password?: string;
  createdAt: Date;
  /** An account without one is an admin. */
  role?: Role;
  /** Gets hand-overs, copies of the person's replies, and the clients' answers to them. */
  email?: string;
  /** Shown as the sender of replies. */
  fullName?: string;
  /** The lines under a reply. */
  signature?: Partial<Record<Language, string>>;
  secondFactor?: SecondFactor;
  /** Lets its holder set the password once. `hash` is the SHA-256 of the link's token. */
  passwordLink?: { hash: string; expiresAt: Date; issuedBy: string };
}

export const roleOf = ({ role }: UserDocument): Role => role ?? 'admin';

/** False for an invited person who cannot log in yet. */
export const isActive = ({ password }: UserDocument): boolean => password !== undefined;

export const worksOnEnquiries = (user: UserDocument): boolean =>
  isActive(user) && may(roleOf(user), 'enquiries');

/** One login. A copy of it cannot be used to log in. */
export interface SessionDocument {
  /** The SHA-256 of the cookie's token. */
  _id: string;
  userId: string;
  /** A digest of the password hash that the login was checked against. */
  passwordStamp: string;
  /** The same of the second factor's key, if the account had one. */
  factorStamp?: string;
  /** A login without one was by password. */
  method?: LoginMethod;
  browser?: string;
  /** When it last gave the password again, if it has. */
  confirmedAt?: Date;
  /** A key that waits for its first code. Only the login that gave the password can confirm it. */
  enrolment?: { secret: string; expiresAt: Date };
  expiresAt: Date;
}

export interface AuthCollections {
  users: Collection<UserDocument>;
  sessions: Collection<SessionDocument>;
}

export type AuthDatabase = Database<AuthCollections>;

export const AUTH_COLLECTIONS: CollectionSpecs<AuthCollections> = {
  users: { name: 'users', indexes: [{ key: { username: 1 }, unique: true }] },
  sessions: { name: 'staff_sessions', indexes: [EXPIRY_INDEX, { key: { userId: 1 } }] },
};
