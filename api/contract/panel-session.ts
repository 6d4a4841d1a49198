import type { Role } from './roles';

export const PANEL_API = '/api/panel';

/**
 * Every request that is not a GET carries this header. A form cannot set it, and a script on
 * another origin would need a preflight, which the staff API never grants.
 */
export const PANEL_HEADER = 'X-Reduta-Panel';

export interface SessionView {
  username: string;
  role: Role;
  /** The base of snippets. */
  publicUrl: string;
}
