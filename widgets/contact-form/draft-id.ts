// Which draft is a form's own.
import { readDraft, removeDraft, updateDraft } from '../draft/draft';
import type { FormProps } from './form-props';

const owners = new Map<string, WeakRef<Element>>();

/**
 * A draft belongs to a person, and to a reference or else an address. Forms that share all of these
 * are numbered as they appear, and each keeps its number.
 */
export function claimDraftId(
  form: Element,
  { host, email, reference }: FormProps,
  held?: string,
): string {
  if (host) return host.draft;
  const subject = reference ? `#${reference}` : location.pathname + location.search;
  const stem = `${subject}|${email || ''}|`;
  if (held?.startsWith(stem)) return held;
  if (held) owners.delete(held);
  let number = 0;
  while (owners.get(stem + number)?.deref()?.isConnected) number++;
  owners.set(stem + number, new WeakRef(form));
  return stem + number;
}

/** Where both hold a message, the visitor gets both. */
export function moveDraft(from: string, to: string): void {
  const [moved, found] = [readDraft(from), readDraft(to)];
  const messages = new Set([found.values?.message, moved.values?.message].filter(Boolean));
  const values = { ...found.values, ...moved.values };
  if (messages.size > 1) values.message = [...messages].join('\n\n');
  removeDraft(from);
  updateDraft(to, { ...moved, values });
}

/** Release 7bf6f2b named a draft by the form's position in the page. */
export function earlierDraftId(form: Element, { email }: FormProps): string {
  const outer = (form.getRootNode() as Partial<ShadowRoot>).host ?? form;
  const forms = (outer.getRootNode() as Document).querySelectorAll('reduta-contact-form,.rdw-form');
  return [location.pathname + location.search, [...forms].indexOf(outer), email].join(' ').trim();
}
