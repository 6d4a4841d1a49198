import type { UpdateFilter } from 'mongodb';
import { PASSWORD_LENGTH } from '#contract/panel-accounts';
import { cleanLine } from '#contract/typed-text';
import { unlessDuplicate } from '#platform/db/errors';
import { ApiError } from '#platform/http/api-error';
import { newId } from '#platform/new-id';
import { OperatorError } from '#platform/operator-error';
import { roleOf, type AuthDatabase, type UserDocument } from './collections';
import { hashPassword } from './password';
import { passwordFault, type PasswordFault } from './password-rules';
import { endLogins } from './sessions';
import { createCodeThrottle } from './throttle';

/** No colon, so no account can pass for `cli:root` in the audit log. */
export const USERNAME = /^[\p{L}\p{N}][\p{L}\p{N}._@-]{0,63}$/u;

/** A phone capitalises the first letter and adds a space after a suggestion. */
export function usernameKey(typed: string): string {
  return cleanLine(typed).toLowerCase();
}

export function checkedUsername(typed: string): string {
  const username = usernameKey(typed);
  if (USERNAME.test(username)) return username;
  throw new OperatorError(
    'A user name has up to 64 letters, digits and . _ @ -, and starts with a letter or digit',
  );
}

function unknownUser(name: string): OperatorError {
  return new OperatorError(`There is no user ${JSON.stringify(name)}. See: npx reduta user list`);
}

export function nameTaken(username: string): OperatorError {
  return new OperatorError(
    `The user ${username} already exists. To change the password: npx reduta user passwd ${username}`,
  );
}

const PASSWORD_FAULTS: Record<PasswordFault, string> = {
  length: `A password has ${PASSWORD_LENGTH.min} to ${PASSWORD_LENGTH.max} characters`,
  control: 'A password is one line, without control characters',
  guessable:
    'This password is too common or easy to guess. Use a few random words, and not a name or a run of keys.',
};

async function hashNewPassword(password: string, names: string[]): Promise<string> {
  const fault = await passwordFault(password, names);
  if (fault) throw new OperatorError(PASSWORD_FAULTS[fault]);
  return hashPassword(password);
}

/** Called only once the name is known to be good, so nobody types a password in vain. */
type PasswordSource = () => string | Promise<string>;

export type Profile = Pick<UserDocument, 'role' | 'email' | 'fullName' | 'signature'>;

/** Resolves to false if the name is taken. */
export async function insertUser(
  { users }: AuthDatabase,
  fields: Omit<UserDocument, '_id' | 'createdAt'>,
): Promise<boolean> {
  const user = { _id: newId(), ...fields, createdAt: new Date() };
  return Boolean(await unlessDuplicate(users.insertOne(user)));
}

export async function addUser(
  database: AuthDatabase,
  name: string,
  getPassword: PasswordSource,
  profile: Profile = {},
  companyName = '',
): Promise<string> {
  const username = checkedUsername(name);
  if (await database.users.findOne({ username })) throw nameTaken(username);
  const names = [username, profile.fullName ?? '', companyName];
  const password = await hashNewPassword(await getPassword(), names);
  if (!(await insertUser(database, { username, password, ...profile }))) throw nameTaken(username);
  return username;
}

export async function requireUser({ users }: AuthDatabase, name: string): Promise<UserDocument> {
  const user = await users.findOne({ username: usernameKey(name) });
  if (!user) throw unknownUser(name);
  return user;
}

/** An earlier password, role or factor must not open the account after a restore. */
export function recordLostAccess(database: AuthDatabase, { _id }: UserDocument): Promise<void> {
  return database.recordDeletions('access', [_id]);
}

/** The operator's way. It leaves the second factor on. */
export async function changePassword(
  database: AuthDatabase,
  name: string,
  getPassword: PasswordSource,
  companyName = '',
): Promise<string> {
  const user = await requireUser(database, name);
  const names = [user.username, user.fullName ?? '', companyName];
  const password = await hashNewPassword(await getPassword(), names);
  const { matchedCount } = await database.users.updateOne(
    { _id: user._id },
    { $set: { password }, $unset: { passwordLink: true } },
  );
  if (matchedCount === 0) throw unknownUser(name);
  await recordLostAccess(database, user);
  await endLogins(database, user);
  await revokeLinksIssuedBy(database, user.username);
  await createCodeThrottle(database).clear(user);
  return user.username;
}

/**
 * The owner's change of password or factor, which ends the account's logins. It holds only while
 * both are those that the owner proved, so it cannot undo a reset that was made meanwhile.
 */
export async function changeCredentials(
  database: AuthDatabase,
  { _id, password, secondFactor }: UserDocument,
  update: UpdateFilter<UserDocument>,
): Promise<UserDocument> {
  const changed = await database.users.findOneAndUpdate(
    { _id, password, 'secondFactor.secret': secondFactor?.secret ?? { $exists: false } },
    update,
    { returnDocument: 'after' },
  );
  if (!changed) throw new ApiError('conflict');
  if (secondFactor || changed.password !== password) await recordLostAccess(database, changed);
  await endLogins(database, changed);
  return changed;
}

/** An empty value removes its field, and a missing one leaves it as it is. */
export async function changeProfile(
  database: AuthDatabase,
  user: UserDocument,
  profile: Profile,
): Promise<void> {
  const given = Object.entries(profile).filter(([, value]) => value !== undefined);
  const $set = Object.fromEntries(given.filter(([, value]) => value !== ''));
  const emptied = given.filter(([, value]) => value === '').map(([name]) => [name, true] as const);
  await database.users.updateOne({ _id: user._id }, { $set, $unset: Object.fromEntries(emptied) });
  if (profile.role && profile.role !== roleOf(user)) await recordLostAccess(database, user);
}

/** Whoever has lost an admin's access must not get back in by a link that they made earlier. */
export async function revokeLinksIssuedBy({ users }: AuthDatabase, issuer: string): Promise<void> {
  await users.updateMany({ 'passwordLink.issuedBy': issuer }, { $unset: { passwordLink: true } });
}

export async function removeUser(database: AuthDatabase, name: string): Promise<string> {
  const { username } = await requireUser(database, name);
  await database.recordDeletions('users', [username]);
  const user = await database.users.findOneAndDelete({ username });
  if (!user) throw unknownUser(name);
  await endLogins(database, user);
  await revokeLinksIssuedBy(database, user.username);
  return user.username;
}

/** Invited people are among them: see `isActive`. */
export function listUsers({ users }: AuthDatabase): Promise<UserDocument[]> {
  return users.find().sort({ username: 1 }).toArray();
}
