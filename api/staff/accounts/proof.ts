import { tallyAudit } from '../../audit/audit-log';
import { createCredentials, type Credentials } from '../../auth/credentials';
import { WRONG_CODE } from '../../auth/login-route';
import { confirmSession, type Login } from '../../auth/sessions';
import { ApiError } from '#platform/http/api-error';
import type { StaffParts } from '../parts';

/** Checks that count each wrong guess in the audit log. */
export function auditedCredentials({ database, log }: StaffParts): Credentials {
  return createCredentials(database, (action, username) => {
    // Not awaited, or the time taken would tell a real account from a made-up one.
    tallyAudit(database, action, username).catch((err: unknown) =>
      log.warn({ err }, 'a wrong guess was not audited'),
    );
  });
}

/** Asks a logged-in person again. A refusal is a 400, since a 401 would say that the login ended. */
export interface Proof {
  password(login: Login, password: string): Promise<void>;
  /** The code is needed only if the account has a second factor. */
  passwordAndCode(login: Login, fields: { password: string; code: string }): Promise<void>;
}

export function createProof(parts: StaffParts): Proof {
  const credentials = auditedCredentials(parts);

  async function provePassword({ user, session }: Login, password: string): Promise<void> {
    const attempt = { username: user.username, user, browser: session._id };
    if (!(await credentials.checkPassword(attempt, password))) {
      throw new ApiError('invalid', { errors: { password: 'To nie jest Twoje obecne hasło.' } });
    }
    await confirmSession(parts.database, session);
  }

  return {
    password: provePassword,
    async passwordAndCode(login, { password, code }) {
      await provePassword(login, password);
      const { user } = login;
      if (!user.secondFactor || (await credentials.checkCode(user, 'known', code))) return;
      throw new ApiError('invalid', { errors: { code: WRONG_CODE } });
    },
  };
}
