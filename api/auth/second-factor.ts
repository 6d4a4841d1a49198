import type { UpdateFilter } from 'mongodb';
import type { EnrolmentView } from '#contract/panel-accounts';
import type { LoginMethod } from '#contract/panel-session';
import { ApiError } from '#platform/http/api-error';
import { fromNow, MINUTE } from '#platform/time';
import { changeCredentials, recordLostAccess, revokeLinksIssuedBy } from './accounts';
import { hashRecoveryCode, newRecoveryCodes, newTotpKey, stepOfCode } from './codes';
import type { AuthDatabase, UserDocument } from './collections';
import { endLogins, type Login } from './sessions';
import { createCodeThrottle } from './throttle';

/** Long enough to install an app first. */
const ENROLMENT_MINUTES = 30;

/** Uses a code up in one conditional write, so of two requests with it only one succeeds. */
export async function spendCode(
  { users }: AuthDatabase,
  { _id, secondFactor }: UserDocument,
  typed: string,
): Promise<LoginMethod | undefined> {
  if (!secondFactor) return undefined;
  async function spend(unused: object, update: UpdateFilter<UserDocument>): Promise<boolean> {
    const filter = { _id, 'secondFactor.secret': secondFactor?.secret, ...unused };
    return (await users.updateOne(filter, update)).modifiedCount === 1;
  }

  const step = stepOfCode(secondFactor.secret, typed);
  if (step !== undefined) {
    const field = 'secondFactor.lastStep';
    const spent = await spend({ [field]: { $lt: step } }, { $set: { [field]: step } });
    return spent ? 'totp' : undefined;
  }
  const code = { 'secondFactor.recoveryCodes': hashRecoveryCode(typed) };
  return (await spend(code, { $pull: code })) ? 'recovery_code' : undefined;
}

/** Changes nothing in the account: a factor that is being replaced works until the new one does. */
export async function startEnrolment(
  { sessions }: AuthDatabase,
  { user, session }: Login,
  issuer: string,
): Promise<EnrolmentView> {
  const view = newTotpKey(issuer, user.username);
  const enrolment = { secret: view.key, expiresAt: fromNow(ENROLMENT_MINUTES * MINUTE) };
  await sessions.updateOne({ _id: session._id }, { $set: { enrolment } });
  return view;
}

/** Turns the new key on, with `typed` counted as used, and ends the account's logins. */
export async function confirmEnrolment(
  database: AuthDatabase,
  { user, session: { enrolment } }: Login,
  typed: string,
): Promise<{ user: UserDocument; recoveryCodes: string[] }> {
  if (!enrolment || enrolment.expiresAt <= new Date()) {
    const message = 'Minął czas na potwierdzenie klucza. Anuluj i zacznij od nowa.';
    throw new ApiError('conflict', { message });
  }
  const lastStep = stepOfCode(enrolment.secret, typed);
  if (lastStep === undefined) {
    const code =
      'Kod jest nieprawidłowy. Sprawdź, czy zeskanowano ten kod QR i czy telefon ma dobrze ustawiony zegar.';
    throw new ApiError('invalid', { errors: { code } });
  }
  const recoveryCodes = newRecoveryCodes();
  const secondFactor = {
    secret: enrolment.secret,
    enabledAt: new Date(),
    lastStep,
    recoveryCodes: recoveryCodes.map(hashRecoveryCode),
  };
  return {
    user: await changeCredentials(database, user, { $set: { secondFactor } }),
    recoveryCodes,
  };
}

export async function renewRecoveryCodes(
  { users }: AuthDatabase,
  { _id, secondFactor }: UserDocument,
): Promise<string[]> {
  const codes = newRecoveryCodes();
  const { matchedCount } = await users.updateOne(
    { _id, 'secondFactor.secret': secondFactor?.secret ?? '' },
    {
      $set: { 'secondFactor.recoveryCodes': codes.map(hashRecoveryCode) },
      $unset: { 'secondFactor.codesSaved': true },
    },
  );
  if (matchedCount === 0) throw new ApiError('conflict');
  return codes;
}

export async function markCodesSaved(
  { users }: AuthDatabase,
  { _id }: UserDocument,
): Promise<void> {
  await users.updateOne(
    { _id, secondFactor: { $exists: true } },
    { $set: { 'secondFactor.codesSaved': true } },
  );
}

/** For a lost phone, which may still be logged in even if the account has no factor. */
export async function resetSecondFactor(database: AuthDatabase, user: UserDocument): Promise<void> {
  await database.users.updateOne({ _id: user._id }, { $unset: { secondFactor: true } });
  await recordLostAccess(database, user);
  await endLogins(database, user);
  await revokeLinksIssuedBy(database, user.username);
  await createCodeThrottle(database).clear(user);
}
