import { PASSWORD_LINK_PATH, type PasswordLinkView } from '#contract/panel-accounts';
import { PASSWORD_LINK_HOURS } from '#contract/retention';
import { ApiError } from '#platform/http/api-error';
import { fromNow, HOUR } from '#platform/time';
import { checkedUsername, insertUser, nameTaken, recordLostAccess } from './accounts';
import type { AuthDatabase, UserDocument } from './collections';
import { endLogins } from './sessions';
import { createCodeThrottle } from './throttle';
import { digest, newToken } from './tokens';

interface NewLink {
  stored: NonNullable<UserDocument['passwordLink']>;
  /** The only copy of the token. */
  shown: PasswordLinkView;
}

export function newPasswordLink(publicUrl: string, username: string, issuedBy: string): NewLink {
  const token = newToken();
  const expiresAt = fromNow(PASSWORD_LINK_HOURS * HOUR);
  const url = `${publicUrl}/panel${PASSWORD_LINK_PATH}#${token}`;
  return {
    stored: { hash: digest(token), expiresAt, issuedBy },
    shown: { username, url, expiresAt: expiresAt.toISOString() },
  };
}

/** For the operator. An admin who has not yet set a password gets a new link, and nobody else does. */
export async function inviteAdmin(
  database: AuthDatabase,
  publicUrl: string,
  name: string,
  issuedBy: string,
): Promise<PasswordLinkView> {
  const username = checkedUsername(name);
  const { stored: passwordLink, shown } = newPasswordLink(publicUrl, username, issuedBy);
  if (await insertUser(database, { username, role: 'admin', passwordLink })) return shown;
  const { matchedCount } = await database.users.updateOne(
    { username, role: 'admin', password: { $exists: false } },
    { $set: { passwordLink } },
  );
  if (matchedCount === 0) throw nameTaken(username);
  return shown;
}

const holderOf = (token: string): object => ({
  'passwordLink.hash': digest(token),
  'passwordLink.expiresAt': { $gt: new Date() },
});

function deadLink(): ApiError {
  const message =
    'Ten link wygasł lub został już użyty. Jeśli hasło jest już ustawione, zaloguj się. Jeśli nie, poproś administratora o nowy link.';
  return new ApiError('not_found', { message });
}

export async function findLinkHolder(
  { users }: AuthDatabase,
  token: string,
): Promise<UserDocument> {
  const user = await users.findOne(holderOf(token));
  if (!user) throw deadLink();
  return user;
}

/** One write sets the password and spends the link. It logs nobody in, and the factor stays on. */
export async function spendPasswordLink(
  database: AuthDatabase,
  token: string,
  passwordHash: string,
): Promise<void> {
  const user = await database.users.findOneAndUpdate(holderOf(token), {
    $set: { password: passwordHash },
    $unset: { passwordLink: true },
  });
  if (!user) throw deadLink();
  await recordLostAccess(database, user);
  await endLogins(database, user);
  await createCodeThrottle(database).clear(user);
}
