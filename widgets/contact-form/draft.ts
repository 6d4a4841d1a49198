import { readValues, type FormValues } from './form-values';

/** What outlives a form on our own site, in memory only, so that Back finds it as it was left. */
export interface Draft {
  values?: FormValues;
  /** The last unconfirmed post. Sending the same content again reuses its idempotency key. */
  attempt?: { content: string; key: string };
}

const draftsByPage = new Map<string, Draft>();

export function draftOf(page: string): Draft {
  const draft = draftsByPage.get(page) ?? {};
  draftsByPage.set(page, draft);
  return draft;
}

/** Keeps what a form holds as its page is left. Consent is not kept: it is given when sending. */
export function keepDraft(page: string, form: HTMLFormElement): void {
  draftOf(page).values = { ...readValues(form), privacy: false };
}
