// A half-written message, in sessionStorage. The form stores each change and reads it back, in
// contact-form/use-draft.ts. Until that widget arrives, the shell does so in remotes/native-form.ts.
import { DRAFT_KEY } from '#contract/browser-storage';
import {
  CONTACT_FIELDS,
  mapFields,
  type ContactValues,
  type NativePostResult,
} from '#contract/contact-fields';
import { readStored, writeStored } from '#contract/stored-json';

export interface Attempt {
  /** The body that was posted. Sending the same again reuses the idempotency key. */
  content: string;
  key: string;
  /** Until the page has seen an answer or a failure: where it went, and what had been typed. */
  pending?: { path: string; values: Partial<ContactValues> };
}

/** Consent is not kept: it is given when sending. */
export interface Draft {
  /** What the visitor has changed and not yet sent. */
  values?: Partial<ContactValues>;
  /** The last post that was not confirmed. */
  attempt?: Attempt;
}

const PREFIX = `${DRAFT_KEY}:`;

/** The drafts that storage could not take. */
const inMemory = new Map<string, Draft>();

export const readDraft = (id: string): Draft =>
  inMemory.get(id) ?? readStored<Draft>('sessionStorage', PREFIX + id);

/** False if the draft is only in memory, and would not outlive the page. */
export function updateDraft(id: string, change: Draft): boolean {
  const draft = { ...readDraft(id), ...change };
  const isEmpty = !draft.attempt && !Object.keys(draft.values ?? {}).length;
  const isStored = writeStored('sessionStorage', PREFIX + id, isEmpty ? undefined : draft);
  if (isStored) inMemory.delete(id);
  else inMemory.set(id, draft);
  return isStored;
}

export const removeDraft = (id: string): void =>
  void updateDraft(id, { values: undefined, attempt: undefined });

/** The posts that no page of this tab has seen the end of, each with the id of its draft. */
export function pendingAttempts(): { id: string; attempt: Attempt }[] {
  const ids = [...inMemory.keys()];
  try {
    const keys = Object.keys(sessionStorage).filter((key) => key.startsWith(PREFIX));
    ids.push(...keys.map((key) => key.slice(PREFIX.length)));
  } catch {
    // Storage is blocked.
  }
  return ids.flatMap((id) => {
    const { attempt } = readDraft(id);
    return attempt?.pending ? { id, attempt } : [];
  });
}

/** The fields of `values` that differ from `base`. */
export function changedFields(values: ContactValues, base: ContactValues): Partial<ContactValues> {
  const names = CONTACT_FIELDS.filter((name) => values[name] !== base[name]);
  return Object.fromEntries(names.map((name) => [name, values[name]]));
}

export const controlOf = (form: HTMLFormElement, name: string): HTMLInputElement | null =>
  form.elements.namedItem(name) as HTMLInputElement | null;

export const readFields = (form: HTMLFormElement): ContactValues =>
  mapFields((name) => controlOf(form, name)?.value ?? '');

/** What a form starts with: its draft, under whatever the visitor has `typed` on this page. */
export function openDraft(
  id: string,
  typed: Partial<ContactValues>,
  nativePost?: NativePostResult,
): Partial<ContactValues> {
  if (nativePost?.sent) removeDraft(id);
  return { ...readDraft(id).values, ...typed };
}
