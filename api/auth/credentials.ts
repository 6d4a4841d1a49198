import type { AuditAction } from '#contract/audit';
import type { LoginMethod } from '#contract/panel-session';
import type { AuthDatabase, UserDocument } from './collections';
import { verifyPassword } from './password';
import { inStaffQueue, inStrangersQueue } from './password-queue';
import { spendCode } from './second-factor';
import { createCodeThrottle, createLoginThrottle, tooManyAttempts, type Guesser } from './throttle';

export interface Attempt {
  username: string;
  /** Null for a name that has no account. */
  user: UserDocument | null;
  /** A known browser's id, or an open login's. */
  browser?: string;
  /** With it, a known browser that has used up its allowance is treated as a stranger. */
  address?: string;
}

/** Every check of a password or a code goes through here, so none escapes the throttles. */
export interface Credentials {
  checkPassword(attempt: Attempt, password: string): Promise<boolean>;
  /** Uses the code up. Call it only after a right password. */
  checkCode(user: UserDocument, guesser: Guesser, code: string): Promise<LoginMethod | undefined>;
}

export function createCredentials(
  database: AuthDatabase,
  recordFailure: (action: AuditAction, username: string) => void,
): Credentials {
  const passwords = createLoginThrottle(database);
  const codes = createCodeThrottle(database);

  /** Counts the attempt, and says where it waits and how to take it back. */
  async function admit({ username, user, browser, address }: Attempt) {
    // The counts go by the stored hash too, so a new password starts with none.
    const name = `${username} ${user?.password ?? ''}`;
    const wait = browser ? await passwords.countKnown(browser, name) : 0;
    if (browser && wait === 0) {
      return { queue: inStaffQueue, forgive: () => passwords.forgiveKnown(browser, name) };
    }
    if (address === undefined) throw tooManyAttempts(wait);
    await passwords.count(address, name);
    return { queue: inStrangersQueue, forgive: () => passwords.forgive(address, name) };
  }

  return {
    async checkPassword(attempt, password) {
      const { user } = attempt;
      const { queue, forgive } = await database.withinDeadline(() => admit(attempt));
      const matches = await queue(() => verifyPassword(password, user?.password));
      if (matches) await forgive();
      // A name without an account may be a password typed in the wrong field.
      else if (user) recordFailure('wrong_password', user.username);
      return matches;
    },
    async checkCode(user, guesser, code) {
      await codes.count(user, guesser);
      const method = await spendCode(database, user, code);
      if (method) await codes.forgive(user, guesser);
      else recordFailure('wrong_code', user.username);
      return method;
    },
  };
}
