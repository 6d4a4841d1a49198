import * as z from 'zod/mini';
import { changeCredentials } from '../../auth/accounts';
import type { UserDocument } from '../../auth/collections';
import { codeField } from '../../auth/login-route';
import {
  confirmEnrolment,
  markCodesSaved,
  renewRecoveryCodes,
  startEnrolment,
} from '../../auth/second-factor';
import type { RecoveryCodesView } from '#contract/panel-accounts';
import { ApiError } from '#platform/http/api-error';
import { readFields } from '#platform/http/fields';
import type { StaffParts, StaffRouter } from '../parts';
import { needs } from '../permissions';
import { passwordAndCodeSchema } from './fields';
import { auditOwnChange, continueLogin } from './own-changes';
import { createProof } from './proof';

const codeSchema = z.object({ code: codeField });

function requireSecondFactor({ secondFactor }: UserDocument): void {
  if (secondFactor) return;
  throw new ApiError('conflict', { message: 'Weryfikacja dwuetapowa nie jest włączona.' });
}

export function addSecondFactorRoutes(router: StaffRouter, parts: StaffParts): void {
  const { config, database } = parts;
  const prove = createProof(parts);
  const enrolling = needs('own_account', { beforeEnrolment: true });

  router.post('/account/second-factor/start', enrolling, async (ctx) => {
    const { login } = ctx.state;
    const proof = await readFields(ctx, passwordAndCodeSchema);
    // The phone is lost, and the code that opened this login may have been the last.
    if (login.session.method === 'recovery_code') await prove.password(login, proof.password);
    else await prove.passwordAndCode(login, proof);
    ctx.body = await startEnrolment(database, login, config.company.name);
  });

  router.post('/account/second-factor/confirm', enrolling, async (ctx) => {
    const { login } = ctx.state;
    const { code } = await readFields(ctx, codeSchema);
    const { user, recoveryCodes } = await confirmEnrolment(database, login, code);
    const action = login.user.secondFactor ? 'replace_second_factor' : 'enable_second_factor';
    await auditOwnChange(parts, user, action);
    await continueLogin(parts, ctx, user, 'totp');
    ctx.body = { recoveryCodes } satisfies RecoveryCodesView;
  });

  router.post('/account/second-factor/recovery-codes', needs('own_account'), async (ctx) => {
    const { login } = ctx.state;
    requireSecondFactor(login.user);
    await prove.passwordAndCode(login, await readFields(ctx, passwordAndCodeSchema));
    const recoveryCodes = await renewRecoveryCodes(database, login.user);
    await auditOwnChange(parts, login.user, 'renew_recovery_codes');
    ctx.body = { recoveryCodes } satisfies RecoveryCodesView;
  });

  router.post('/account/second-factor/codes-saved', needs('own_account'), async (ctx) => {
    await markCodesSaved(database, ctx.state.login.user);
    ctx.status = 204;
  });

  router.post('/account/second-factor/disable', needs('own_account'), async (ctx) => {
    const { login } = ctx.state;
    requireSecondFactor(login.user);
    if (config.staffRequire2fa) {
      const message = 'W tym panelu weryfikacja dwuetapowa jest obowiązkowa.';
      throw new ApiError('conflict', { message });
    }
    await prove.passwordAndCode(login, await readFields(ctx, passwordAndCodeSchema));
    const user = await changeCredentials(database, login.user, { $unset: { secondFactor: true } });
    await auditOwnChange(parts, user, 'disable_second_factor');
    await continueLogin(parts, ctx, user);
    ctx.status = 204;
  });
}
