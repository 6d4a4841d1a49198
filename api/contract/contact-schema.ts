import * as z from 'zod/mini';
import {
  FIELDS,
  mapFields,
  type Contact,
  type ContactField,
  type FieldSpec,
} from './contact-fields';
import type { Language } from './language';
import { isService } from './services';
import { cleanAddress, cleanLine, cleanText, countCharacters, countVisible } from './typed-text';

const TOO_LONG: Record<Language, (max: number) => string> = {
  pl: (max) => `Tekst jest za długi: limit to ${max.toLocaleString('pl')} znaków`,
  en: (max) => `This is too long: the limit is ${max.toLocaleString('en')} characters`,
};

// zod's email() refuses jan@żółw.pl and r&d@firma.pl, and its unicodeEmail accepts a@b,c.
const ATOM = "[\\p{L}\\p{M}\\p{N}!#$%&'*+/=?^_`{|}~-]+";
const LABEL = '(?!-)[\\p{L}\\p{M}\\p{N}-]{1,63}(?<!-)';
const EMAIL = new RegExp(`^${ATOM}(\\.${ATOM})*@(${LABEL}\\.)+(?=\\p{L}.)${LABEL}$`, 'u');

export function isEmailAddress(text: string): boolean {
  return EMAIL.test(text);
}

const CLEANERS: Record<FieldSpec['kind'], (typed: string) => string> = {
  line: cleanLine,
  email: cleanAddress,
  service: cleanLine,
  text: cleanText,
};

function isValid({ kind, minLength = 0, optional }: FieldSpec, value: string): boolean {
  if (optional && !value) return true;
  if (kind === 'email') return isEmailAddress(value);
  if (kind === 'service') return isService(value);
  return countVisible(value) >= minLength;
}

function fieldSchema(field: FieldSpec, lang: Language): z.ZodMiniType {
  const { kind, error, optional, maxLength = Infinity } = field;
  const text = z.string(error[lang]).check(
    z.overwrite(CLEANERS[kind]),
    z.refine((value) => countCharacters(value) <= maxLength, {
      error: TOO_LONG[lang](maxLength),
      abort: true,
    }),
    z.refine((value) => isValid(field, value), error[lang]),
  );
  if (!optional) return text;
  return z.pipe(
    z.nullish(text),
    z.transform((value) => (value && countVisible(value) ? value : null)),
  );
}

/** The form builds its own schema from these. */
export const fieldSchemas = (lang: Language): Record<ContactField, z.ZodMiniType> =>
  mapFields((name) => fieldSchema(FIELDS[name], lang));

/** Cleans and checks an enquiry. Build it once per language. */
export function contactSchema(lang: Language): z.ZodMiniType<Contact> {
  const schema: z.ZodMiniType = z.object(fieldSchemas(lang));
  return schema as z.ZodMiniType<Contact>;
}
