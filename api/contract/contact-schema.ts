import * as z from 'zod/mini';
import { MAX_LENGTH, MIN_LENGTH, type ContactField } from './contact-fields';
import type { Language } from './language';
import { isService, type Service } from './services';
import { cleanAddress, cleanLine, cleanText, countCharacters, countVisible } from './typed-text';

/** An enquiry as it is stored. */
export interface Contact {
  firstName: string;
  lastName: string;
  email: string;
  company: string | null;
  service: Service | null;
  message: string;
}

type Texts = Record<ContactField, string> & { tooLong: (max: number) => string };

const TEXTS: Record<Language, Texts> = {
  pl: {
    firstName: 'Imię jest wymagane',
    lastName: 'Nazwisko jest wymagane',
    email: 'Nieprawidłowy format adresu email',
    company: 'Nazwa firmy musi być tekstem',
    service: 'Wybierz usługę z listy',
    message: 'Wiadomość musi mieć minimum 10 znaków',
    tooLong: (max) => `Tekst jest za długi: limit to ${max.toLocaleString('pl')} znaków`,
  },
  en: {
    firstName: 'First name is required',
    lastName: 'Last name is required',
    email: 'Enter a valid email address',
    company: 'Company name must be text',
    service: 'Choose a service from the list',
    message: 'Message must be at least 10 characters long',
    tooLong: (max) => `This is too long: the limit is ${max.toLocaleString('en')} characters`,
  },
};

// zod's email() refuses jan@żółw.pl and r&d@firma.pl, and its unicodeEmail accepts a@b,c.
const ATOM = "[\\p{L}\\p{M}\\p{N}!#$%&'*+/=?^_`{|}~-]+";
const LABEL = '(?!-)[\\p{L}\\p{M}\\p{N}-]{1,63}(?<!-)';
const EMAIL = new RegExp(`^${ATOM}(\\.${ATOM})*@(${LABEL}\\.)+(?=\\p{L}.)${LABEL}$`, 'u');

export function isEmailAddress(text: string): boolean {
  return EMAIL.test(text);
}

type OptionalField<Value> = z.ZodMiniPipe<
  z.ZodMiniOptional<z.ZodMiniNullable<z.ZodMiniString<string>>>,
  z.ZodMiniTransform<Value | null, string | null | undefined>
>;

export type ContactSchema = z.ZodMiniObject<{
  firstName: z.ZodMiniString<string>;
  lastName: z.ZodMiniString<string>;
  email: z.ZodMiniString<string>;
  company: OptionalField<string>;
  service: OptionalField<Service>;
  message: z.ZodMiniString<string>;
}>;

/** Cleans and checks an enquiry, in the browser and on the server. Build it once per language. */
export function contactSchema(lang: Language): ContactSchema {
  const texts = TEXTS[lang];
  const text = (
    field: ContactField,
    max: number,
    isValid: (value: string) => boolean,
    clean = cleanLine,
  ) =>
    z.string(texts[field]).check(
      z.overwrite(clean),
      z.refine((value) => countCharacters(value) <= max, {
        error: texts.tooLong(max),
        abort: true,
      }),
      z.refine(isValid, texts[field]),
    );
  const atLeast = (min: number) => (value: string) => countVisible(value) >= min;

  return z.object({
    firstName: text('firstName', MAX_LENGTH.name, atLeast(MIN_LENGTH.name)),
    lastName: text('lastName', MAX_LENGTH.name, atLeast(MIN_LENGTH.name)),
    email: text('email', MAX_LENGTH.email, isEmailAddress, cleanAddress),
    company: z.pipe(
      z.nullish(text('company', MAX_LENGTH.company, atLeast(0))),
      z.transform((value) => (value && countVisible(value) ? value : null)),
    ),
    service: z.pipe(
      z.nullish(text('service', Infinity, (value) => !value || isService(value))),
      z.transform((value) => (isService(value) ? value : null)),
    ),
    message: text('message', MAX_LENGTH.message, atLeast(MIN_LENGTH.message), cleanText),
  });
}
