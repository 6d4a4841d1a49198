import type { Language } from './language';
import type { LoginMethod } from './panel-session';
import type { Role } from './roles';

export const PASSWORD_LENGTH = { min: 12, max: 256 } as const;
export const MAX_FULL_NAME = 100;
export const MAX_SIGNATURE = 1000;

/** Under /panel. The token follows in the fragment, which no log or referrer gets. */
export const PASSWORD_LINK_PATH = '/haslo';

/** A colleague's account, as an admin sees it. */
export interface AccountView {
  username: string;
  role: Role;
  email: string | null;
  fullName: string | null;
  /** False until an invited person has set a password. */
  active: boolean;
  secondFactor: boolean;
  /** Of a password link that still works. */
  linkExpiresAt: string | null;
}

export interface AccountsView {
  accounts: AccountView[];
}

export interface PasswordLinkView {
  username: string;
  url: string;
  expiresAt: string;
}

/** What the holder of a password link is told. */
export interface LinkHolderView {
  username: string;
  invited: boolean;
}

export interface LoginView {
  startedAt: string;
  expiresAt: string;
  /** Such as "Firefox, Windows". */
  browser: string | null;
  method: LoginMethod;
  current: boolean;
}

export interface OwnAccountView {
  fullName: string;
  email: string;
  signature: Record<Language, string>;
  secondFactor: { enabledAt: string; recoveryCodesLeft: number; codesSaved: boolean } | null;
  secondFactorRequired: boolean;
  logins: LoginView[];
}

export interface EnrolmentView {
  /** In base 32, to be typed. */
  key: string;
  /** The `otpauth:` address for the QR code. */
  uri: string;
}

export interface RecoveryCodesView {
  recoveryCodes: string[];
}
