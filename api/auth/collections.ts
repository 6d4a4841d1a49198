import type { Collection } from 'mongodb';
import type { Language } from '../contract/language';
import type { Role } from '../contract/roles';
import { EXPIRY_INDEX, type CollectionSpecs } from '../platform/db/collections';
import type { Database } from '../platform/db/database';

/** A staff account. */
export interface UserDocument {
  _id: string;
  /** In lower case. */
  username: string;
  /** A salted scrypt hash. */
  password: string;
  createdAt: Date;
  /** An account without one is an admin. */
  role?: Role;
  /** Gets hand-overs, copies of the person's replies, and the clients' answers to them. */
  email?: string;
  /** Shown as the sender of replies. */
  fullName?: string;
  /** The lines under a reply. */
  signature?: Partial<Record<Language, string>>;
}

export const roleOf = ({ role }: UserDocument): Role => role ?? 'admin';

/** One login. A copy of it cannot be used to log in. */
export interface SessionDocument {
  /** The SHA-256 of the cookie's token. */
  _id: string;
  userId: string;
  /** A digest of the password hash that the login was checked against. */
  passwordStamp: string;
  expiresAt: Date;
}

export interface AuthCollections {
  users: Collection<UserDocument>;
  sessions: Collection<SessionDocument>;
}

export type AuthDatabase = Database<AuthCollections>;

export const AUTH_COLLECTIONS: CollectionSpecs<AuthCollections> = {
  users: { name: 'users', indexes: [{ key: { username: 1 }, unique: true }] },
  sessions: { name: 'staff_sessions', indexes: [EXPIRY_INDEX] },
};
