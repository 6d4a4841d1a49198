import * as z from 'zod/mini';
import { changeCredentials, changeProfile } from '../../auth/accounts';
import type { UserDocument } from '../../auth/collections';
import { passwordField } from '../../auth/login-route';
import { hashPassword } from '../../auth/password';
import { inStaffQueue } from '../../auth/password-queue';
import { refuseWeakPassword } from '../../auth/password-rules';
import { endLogins, listLogins } from '../../auth/sessions';
import { MAX_FULL_NAME, MAX_SIGNATURE, type OwnAccountView } from '#contract/panel-accounts';
import { may } from '#contract/roles';
import { cleanLine, cleanText } from '#contract/typed-text';
import { ApiError } from '#platform/http/api-error';
import { readFields, text } from '#platform/http/fields';
import type { StaffParts, StaffRouter } from '../parts';
import { needs } from '../permissions';
import { emailField, passwordSchema } from './fields';
import { auditOwnChange, continueLogin } from './own-changes';
import { createProof } from './proof';

const signatureField = text(MAX_SIGNATURE).check(z.overwrite(cleanText));
const profileSchema = z.object({
  fullName: text(MAX_FULL_NAME).check(z.overwrite(cleanLine)),
  email: emailField,
  password: z._default(passwordField, ''),
  signature: z.optional(
    z.object({ pl: signatureField, en: signatureField }, 'Oczekiwano podpisów'),
  ),
});
const newPasswordSchema = z.object({ password: passwordField, newPassword: passwordField });

function profileOf({ fullName = '', email = '', signature }: UserDocument) {
  return { fullName, email, signature: { pl: signature?.pl ?? '', en: signature?.en ?? '' } };
}

export function addOwnAccountRoutes(router: StaffRouter, parts: StaffParts): void {
  const { config, database } = parts;
  const prove = createProof(parts);

  router.get('/account', needs('own_account'), async (ctx) => {
    const { login } = ctx.state;
    const factor = login.user.secondFactor;
    ctx.body = {
      ...profileOf(login.user),
      secondFactor: factor
        ? {
            enabledAt: factor.enabledAt.toISOString(),
            recoveryCodesLeft: factor.recoveryCodes.length,
            codesSaved: Boolean(factor.codesSaved),
          }
        : null,
      secondFactorRequired: config.staffRequire2fa,
      logins: await listLogins(database, login),
    } satisfies OwnAccountView;
  });

  router.put('/account', needs('own_account'), async (ctx) => {
    const { user } = ctx.state.login;
    const { fullName, email, signature, password } = await readFields(ctx, profileSchema);
    if (signature && !may(ctx.state.principal.role, 'enquiries')) {
      const errors = { signature: 'Podpis mają tylko osoby, które odpowiadają na zapytania.' };
      throw new ApiError('invalid', { errors });
    }
    const before = profileOf(user);
    // Clients' mail would go on reaching that address long after this login has ended.
    if (email !== before.email) await prove.password(ctx.state.login, password);
    await changeProfile(database, user, { fullName, email, signature });

    const { pl, en } = signature ?? before.signature;
    if (email !== before.email) await auditOwnChange(parts, user, 'change_email');
    if (fullName !== before.fullName || pl !== before.signature.pl || en !== before.signature.en) {
      await auditOwnChange(parts, user, 'change_profile');
    }
    ctx.status = 204;
  });

  router.post('/account/password', needs('own_account'), async (ctx) => {
    const { user } = ctx.state.login;
    const { password, newPassword } = await readFields(ctx, newPasswordSchema);
    await refuseWeakPassword(newPassword, [
      user.username,
      user.fullName ?? '',
      config.company.name,
    ]);
    await prove.password(ctx.state.login, password);
    const changed = await changeCredentials(database, user, {
      $set: { password: await inStaffQueue(() => hashPassword(newPassword)) },
      $unset: { passwordLink: true },
    });
    await auditOwnChange(parts, user, 'change_password');
    await continueLogin(parts, ctx, changed);
    ctx.status = 204;
  });

  router.post('/account/end-other-logins', needs('own_account'), async (ctx) => {
    const { user, session } = ctx.state.login;
    await prove.password(ctx.state.login, (await readFields(ctx, passwordSchema)).password);
    await auditOwnChange(parts, user, 'end_logins', await endLogins(database, user, session));
    ctx.status = 204;
  });
}
