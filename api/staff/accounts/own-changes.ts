import type { ParameterizedContext } from 'koa';
import type { UserDocument } from '../../auth/collections';
import { sessionCookie } from '../../auth/cookie';
import { startSession } from '../../auth/sessions';
import type { AuditAction } from '#contract/audit';
import type { StaffParts, StaffState } from '../parts';

export function auditOwnChange(
  parts: StaffParts,
  { username }: UserDocument,
  action: AuditAction,
  count = 1,
): Promise<void> {
  return parts.audit({ action, actor: username, subject: username, count });
}

/**
 * A new password or factor ends every login, so that a stolen copy of this one ends too. Its
 * author goes on under a new token, until the time at which the old one would have expired.
 */
export async function continueLogin(
  { config, database }: StaffParts,
  ctx: ParameterizedContext<StaffState>,
  changed: UserDocument,
  method = ctx.state.principal.method,
): Promise<void> {
  const { browser, confirmedAt, expiresAt } = ctx.state.login.session;
  const details = { method, browser, confirmedAt, expiresAt };
  const { token } = await startSession(database, changed, details);
  sessionCookie(config.publicUrl).set(ctx, token);
}
