import type { Role } from './roles';

export const PANEL_API = '/api/panel';

/**
 * Every request that is not a GET carries this header. A form cannot set it, and a script on
 * another origin would need a preflight, which the staff API never grants.
 */
export const PANEL_HEADER = 'X-Reduta-Panel';

/** For how long after giving the password a login may export, erase and remove accounts. */
export const RECENT_PASSWORD_MINUTES = 15;

/** The screen that asks for the password, and then opens the proof of the receipt in its `id`. */
export const PROOF_PASSWORD_PATH = '/rodo/dowod';

/** What a login proved besides the password, if anything. */
export type LoginMethod = 'password' | 'totp' | 'recovery_code';

export interface SessionView {
  username: string;
  role: Role;
  method: LoginMethod;
  /** The account may do nothing until it has a second factor. */
  mustEnrol: boolean;
  /** The base of snippets. */
  publicUrl: string;
}
