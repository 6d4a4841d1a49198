import type { ErrorCode } from './errors';
import type { Language } from './language';
import type { Service } from './services';
import type { Utm } from './utm';

export interface FieldSpec {
  /** Chooses the control, the cleaning and the check. Only `text` may have several lines. */
  kind: 'line' | 'email' | 'service' | 'text';
  label: Record<Language, string>;
  /** Shown when the value is missing or wrong. */
  error: Record<Language, string>;
  /** An optional field that is left empty is stored as null. */
  optional?: boolean;
  minLength?: number;
  /** Give one to every field that is typed. */
  maxLength?: number;
  autoComplete?: string;
  /** It takes a whole row of the form. */
  wide?: boolean;
}

/**
 * The form, in order. The schema, the controls, mail, the webhook, search, exports and the panel
 * all follow this table. A field that is added must be optional: released clients do not send it.
 */
const FIELD_TABLE = {
  firstName: {
    kind: 'line',
    label: { pl: 'Imię', en: 'First name' },
    error: { pl: 'Imię jest wymagane', en: 'First name is required' },
    minLength: 2,
    maxLength: 100,
    autoComplete: 'given-name',
  },
  lastName: {
    kind: 'line',
    label: { pl: 'Nazwisko', en: 'Last name' },
    error: { pl: 'Nazwisko jest wymagane', en: 'Last name is required' },
    minLength: 2,
    maxLength: 100,
    autoComplete: 'family-name',
  },
  email: {
    kind: 'email',
    label: { pl: 'Email', en: 'Email' },
    error: { pl: 'Nieprawidłowy format adresu email', en: 'Enter a valid email address' },
    maxLength: 254,
    autoComplete: 'email',
  },
  company: {
    kind: 'line',
    label: { pl: 'Firma', en: 'Company' },
    error: { pl: 'Nazwa firmy musi być tekstem', en: 'Company name must be text' },
    optional: true,
    maxLength: 200,
    autoComplete: 'organization',
  },
  service: {
    kind: 'service',
    label: { pl: 'Usługa', en: 'Service' },
    error: { pl: 'Wybierz usługę z listy', en: 'Choose a service from the list' },
    optional: true,
    wide: true,
  },
  message: {
    kind: 'text',
    label: { pl: 'Wiadomość', en: 'Message' },
    error: {
      pl: 'Wiadomość musi mieć minimum 10 znaków',
      en: 'Message must be at least 10 characters long',
    },
    minLength: 10,
    maxLength: 10_000,
    wide: true,
  },
} satisfies Record<string, FieldSpec>;

export type ContactField = keyof typeof FIELD_TABLE;
export const FIELDS: Record<ContactField, FieldSpec> = FIELD_TABLE;
export const CONTACT_FIELDS = Object.keys(FIELDS) as ContactField[];

/** Stored hashes and the export's columns depend on this list, so it never changes. */
export const ORIGINAL_FIELDS: ContactField[] = [
  'firstName',
  'lastName',
  'email',
  'company',
  'service',
  'message',
];
export const ADDED_FIELDS = CONTACT_FIELDS.filter((name) => !ORIGINAL_FIELDS.includes(name));

/** An enquiry as it is stored. An older one lacks the fields that were added since. */
export interface Contact extends Partial<Record<ContactField, string | null>> {
  firstName: string;
  lastName: string;
  email: string;
  company: string | null;
  service: Service | null;
  message: string;
}

/** The added fields that this enquiry has filled in. */
export function addedValues(
  contact: Contact,
): { name: ContactField; label: string; value: string }[] {
  return ADDED_FIELDS.flatMap((name) => {
    const value = contact[name];
    return value ? { name, label: FIELDS[name].label.pl, value } : [];
  });
}

/** An object with a value for each field. */
export function mapFields<Value>(
  valueOf: (name: ContactField) => Value,
): Record<ContactField, Value> {
  return Object.fromEntries(CONTACT_FIELDS.map((name) => [name, valueOf(name)])) as Record<
    ContactField,
    Value
  >;
}

/** The form as typed, before validation. */
export type ContactValues = Record<ContactField, string>;

export type ContactErrors = Partial<Record<ContactField, string>>;

/** A field that people do not see. It is sent only when filled, and quarantines the message. */
export const TRAP_FIELD = 'homepage';

/** Stored with each message. Change it whenever the notice under the form changes. */
export const CONTACT_NOTICE_VERSION = '2026-12-25';

/** The query string of `POST /api/contact`. */
export interface ContactQuery extends Utm {
  /** The path of the page with the form, without its query. */
  page?: string;
  campaign?: string;
  /** The partner's own id for the lead. */
  reference?: string;
  lang?: string;
  /** From the page that a failed native post returned. */
  attempt?: string;
  /** The page supplied the message, so others will send the same. */
  prefilled?: '1';
}

/** What the server hands back to the form after a post made without JavaScript. */
export type NativePostResult =
  | { sent: true; message: string; email?: string }
  | {
      sent: false;
      message: string;
      code?: ErrorCode;
      values: ContactValues;
      errors: ContactErrors;
      /** The post may have been stored all the same. With this in its query, the next is a repeat. */
      attempt?: string;
    };
