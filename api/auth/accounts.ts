import { cleanLine } from '../contract/typed-text';
import { isDuplicateKey } from '../platform/db/errors';
import { newId } from '../platform/new-id';
import { OperatorError } from '../platform/operator-error';
import type { AuthDatabase, UserDocument } from './collections';
import { hashPassword } from './password';

export const PASSWORD_LENGTH = { min: 12, max: 256 } as const;

/** No colon, so no account can pass for `cli:root` in the audit log. */
const USERNAME = /^[\p{L}\p{N}][\p{L}\p{N}._@-]{0,63}$/u;

/** A phone capitalises the first letter and adds a space after a suggestion. */
export function usernameKey(typed: string): string {
  return cleanLine(typed).toLowerCase();
}

function unknownUser(name: string): OperatorError {
  return new OperatorError(`There is no user ${JSON.stringify(name)}. See: npx reduta user list`);
}

function nameTaken(username: string): OperatorError {
  return new OperatorError(
    `The user ${username} already exists. To change the password: npx reduta user passwd ${username}`,
  );
}

function hashNewPassword(password: string): Promise<string> {
  const { min, max } = PASSWORD_LENGTH;
  const { length } = [...password.normalize()];
  if (length < min || length > max || password.trim() === '') {
    throw new OperatorError(`A password has ${min} to ${max} characters`);
  }
  // A browser's password field drops these, so such a password could never be typed.
  if (/\p{Cc}/u.test(password)) {
    throw new OperatorError('A password is one line, without control characters');
  }
  return hashPassword(password);
}

/** Called only once the name is known to be good, so nobody types a password in vain. */
type PasswordSource = () => string | Promise<string>;

export async function addUser(
  { users }: AuthDatabase,
  name: string,
  getPassword: PasswordSource,
): Promise<string> {
  const username = usernameKey(name);
  if (!USERNAME.test(username)) {
    throw new OperatorError(
      'A user name has up to 64 letters, digits and . _ @ -, and starts with a letter or digit',
    );
  }
  if (await users.findOne({ username })) throw nameTaken(username);
  const password = await hashNewPassword(await getPassword());
  try {
    await users.insertOne({ _id: newId(), username, password, createdAt: new Date() });
  } catch (error) {
    throw isDuplicateKey(error) ? nameTaken(username) : error;
  }
  return username;
}

export async function changePassword(
  { users, sessions }: AuthDatabase,
  name: string,
  getPassword: PasswordSource,
): Promise<string> {
  const user = await users.findOne({ username: usernameKey(name) });
  if (!user) throw unknownUser(name);
  const password = await hashNewPassword(await getPassword());
  const { matchedCount } = await users.updateOne({ _id: user._id }, { $set: { password } });
  if (matchedCount === 0) throw unknownUser(name);
  await sessions.deleteMany({ userId: user._id });
  return user.username;
}

export async function removeUser({ users, sessions }: AuthDatabase, name: string): Promise<string> {
  const user = await users.findOneAndDelete({ username: usernameKey(name) });
  if (!user) throw unknownUser(name);
  await sessions.deleteMany({ userId: user._id });
  return user.username;
}

export function listUsers({ users }: AuthDatabase): Promise<UserDocument[]> {
  return users.find().sort({ username: 1 }).toArray();
}
