// The server's markup of the form works by itself. These serve it until the widget takes over.
import { mapFields, type ContactValues } from '../../../api/contract/contact-fields';
import {
  changedFields,
  controlOf,
  openDraft,
  readDraft,
  readFields,
  updateDraft,
} from '../../../widgets/draft/draft';
import type { FormProps } from '../page-state';
import { isRefilled } from '../refill';

/** How long a press of the button waits for the widget before the browser posts the form. */
const WIDGET_TIMEOUT_MS = 2000;

/** Marks an entry of the history whose form has had its every change stored. */
const KEEPS_DRAFT = 'keeps a draft';

const isNative = (form: HTMLFormElement): boolean =>
  form.isConnected && !form.hasAttribute('data-ready');

export function keepDraft(form: HTMLFormElement, { service = '', host }: FormProps): void {
  const given = { ...mapFields(() => ''), service };
  const typed = () => changedFields(readFields(form), given);
  const save = () => isNative(form) && updateDraft(host.draft, { values: typed() });

  function show(changes?: Partial<ContactValues>): void {
    const values = changedFields({ ...given, ...changes }, readFields(form));
    for (const [name, value] of Object.entries(values)) {
      Object.assign(controlOf(form, name) ?? {}, { value });
    }
  }

  // After Back the browser refills the form as it was left, with a text that may since have been sent.
  const isDraftLater = history.state === KEEPS_DRAFT || readDraft(host.draft).values;
  if (isRefilled() && isDraftLater) form.reset();
  show(openDraft(host.draft, typed(), host.nativePost));
  if (save()) history.replaceState(KEEPS_DRAFT, '');
  form.addEventListener('input', save);
  // Another page may have changed or sent the text while this one waited for Back.
  addEventListener('pageshow', ({ persisted }) => {
    if (persisted && isNative(form)) show(readDraft(host.draft).values);
  });
}

/** A quick visitor gets the widget's validation and its toast too. Enter also fires this click. */
export function holdSubmit(slot: HTMLElement, widget: Promise<unknown>): void {
  const holding = new AbortController();
  let isPressed = false;

  function release(): void {
    if (isPressed && !holding.signal.aborted) slot.querySelector('form')?.requestSubmit();
    holding.abort();
  }

  slot.querySelector('[type=submit]')?.addEventListener(
    'click',
    (event) => {
      event.preventDefault();
      event.stopPropagation();
      isPressed = true;
      setTimeout(release, WIDGET_TIMEOUT_MS);
    },
    { signal: holding.signal },
  );
  void widget.then(release);
}
