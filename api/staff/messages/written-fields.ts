import * as z from 'zod/mini';
import { cleanText, countVisible } from '#contract/typed-text';
import { text } from '#platform/http/fields';

/** Chosen by the browser, so that a repeat of the request can be recognised. */
export const clientId = text(64).check(z.regex(/^[\w-]+$/, 'Nieprawidłowy identyfikator'));

/** `name` is the field in Polish, and must be a feminine noun. */
export function writtenText(maxLength: number, name: string): z.ZodMiniString<string> {
  return z.string('Oczekiwano tekstu').check(
    z.maxLength(maxLength, `${name} może mieć najwyżej ${maxLength} znaków.`),
    z.overwrite(cleanText),
    z.refine((written) => countVisible(written) > 0, `${name} nie może być pusta.`),
  );
}
