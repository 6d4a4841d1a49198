export const CONTACT_FIELDS = [
  'firstName',
  'lastName',
  'email',
  'company',
  'service',
  'message',
] as const;

export type ContactField = (typeof CONTACT_FIELDS)[number];

/** The form as typed, before validation. */
export type ContactValues = Record<ContactField, string>;

export type ContactErrors = Partial<Record<ContactField, string>>;

export const MIN_LENGTH = { name: 2, message: 10 } as const;
export const MAX_LENGTH = { name: 100, email: 254, company: 200, message: 10_000 } as const;

/** A field that people do not see. It is sent only when filled, and quarantines the message. */
export const TRAP_FIELD = 'homepage';

/** Stored with each message. Change it whenever the notice under the form changes. */
export const CONTACT_NOTICE_VERSION = '2026-12-25';

/** The query string of `POST /api/contact`. */
export interface ContactQuery {
  /** The path of the page with the form, without its query. */
  page?: string;
  campaign?: string;
  lang?: string;
}

/** What the server hands back to the form after a post made without JavaScript. */
export type NativePostResult =
  | { sent: true; message: string }
  | { sent: false; message: string; values: ContactValues; errors: ContactErrors };
