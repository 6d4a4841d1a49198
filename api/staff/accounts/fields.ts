import * as z from 'zod/mini';
import { codeField, passwordField } from '../../auth/login-route';
import { isEmailAddress } from '#contract/contact-schema';
import { cleanAddress } from '#contract/typed-text';
import { text } from '#platform/http/fields';

/** May be empty. */
export const emailField = text(254).check(
  z.overwrite(cleanAddress),
  z.refine(
    (address) => address === '' || isEmailAddress(address),
    'Wpisz sam adres e-mail, na przykład jan@firma.example.',
  ),
);

export const passwordSchema = z.object({ password: passwordField });
export const passwordAndCodeSchema = z.object({ password: passwordField, code: codeField });
