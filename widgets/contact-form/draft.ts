import { DRAFT_KEY } from '../../api/contract/browser-storage';
import { mapFields, type ContactValues } from '../../api/contract/contact-fields';
import type { FormProps } from './form-props';
import { changedFields, readValues } from './form-values';

/** What outlives a form, in this tab only. Consent is not kept: it is given when sending. */
export interface Draft {
  /** What the visitor has changed and not yet sent. */
  values?: Partial<ContactValues>;
  /** The last unconfirmed post. Sending the same content again reuses its idempotency key. */
  attempt?: { content: string; key: string };
}

/** Where storage is blocked, a draft still outlives a navigation that loads no page. */
const inMemory = new Map<string, Draft>();

/** Tells a form from the others of its site. */
export function placeOf(form: Element, { host }: FormProps): string {
  if (host) return host.page;
  const outer = (form.getRootNode() as Partial<ShadowRoot>).host ?? form;
  const forms = [...document.querySelectorAll('reduta-contact-form,.rdw-form')];
  return `${location.pathname} ${forms.indexOf(outer)}`;
}

export function readDraft(id: string): Draft {
  try {
    const stored = sessionStorage.getItem(`${DRAFT_KEY}:${id}`);
    if (stored) return Object(JSON.parse(stored)) as Draft;
  } catch {
    // Storage is blocked, or a script of the page has written to it.
  }
  return inMemory.get(id) ?? {};
}

export function updateDraft(id: string, change: Draft): void {
  const draft = { ...readDraft(id), ...change };
  inMemory.set(id, draft);
  const { service, ...typed } = draft.values ?? {};
  try {
    // First, so that a full storage does not keep an older text.
    sessionStorage.removeItem(`${DRAFT_KEY}:${id}`);
    if (Object.keys(typed).length)
      sessionStorage.setItem(`${DRAFT_KEY}:${id}`, JSON.stringify(draft));
  } catch {
    // The draft holds in memory.
  }
}

/** Keeps what a form on our own site holds as its page is left, even if it never came to life. */
export function keepDraft(page: string, form: HTMLFormElement): void {
  const values = readValues(form);
  updateDraft(page, {
    values: {
      ...changedFields(
        values,
        mapFields(() => ''),
      ),
      service: values.service,
    },
  });
}
