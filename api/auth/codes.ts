import { customAlphabet } from 'nanoid';
import { Secret, TOTP } from 'otpauth';
import type { EnrolmentView } from '#contract/panel-accounts';
import { digest } from './tokens';

const RECOVERY_CODE_COUNT = 10;
/** Crockford's base 32. At 120 bits a code needs no slow hash. */
const randomRecoveryCode = customAlphabet('0123456789ABCDEFGHJKMNPQRSTVWXYZ', 24);

/** People add spaces and dashes, and read 0 as O and 1 as I or L. */
export function cleanCode(typed: string): string {
  return typed
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[\s\p{Pd}\p{DI}]/gu, '')
    .replaceAll('O', '0')
    .replace(/[IL]/g, '1');
}

export function newTotpKey(issuer: string, username: string): EnrolmentView {
  const secret = new Secret({ size: 20 });
  // In the address a colon parts the issuer from the account.
  const totp = new TOTP({ issuer: issuer.replaceAll(':', ''), label: username, secret });
  return { key: secret.base32, uri: totp.toString() };
}

/** The 30-second step that a code belongs to. A phone's clock may be one step off. */
export function stepOfCode(key: string, typed: string): number | undefined {
  const token = cleanCode(typed);
  if (!/^\d{6}$/.test(token)) return undefined;
  const totp = new TOTP({ secret: Secret.fromBase32(key) });
  const timestamp = Date.now();
  const delta = totp.validate({ token, timestamp, window: 1 });
  return delta === null ? undefined : totp.counter({ timestamp }) + delta;
}

export function hashRecoveryCode(typed: string): string {
  return digest(cleanCode(typed));
}

export function newRecoveryCodes(): string[] {
  return Array.from({ length: RECOVERY_CODE_COUNT }, () =>
    randomRecoveryCode().replace(/.{4}(?!$)/g, '$&-'),
  );
}
