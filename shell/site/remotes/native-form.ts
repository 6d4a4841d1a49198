// The server's markup of the form works by itself. These serve it until the widget takes over.
import { mapFields, type ContactValues } from '#contract/contact-fields';
import {
  changedFields,
  controlOf,
  openDraft,
  readDraft,
  readFields,
  updateDraft,
} from '#widgets/draft/draft';
import type { FormProps } from '../page-state';

/** How long a press of the button waits for the widget before the browser posts the form. */
const WIDGET_TIMEOUT_MS = 2000;

/** Marks an entry of the history whose form has had its every change stored. */
const KEEPS_DRAFT = 'keeps a draft';

/** The widget sets `data-ready` when it has taken over. */
const isNative = (form: HTMLFormElement): boolean =>
  form.isConnected && !form.hasAttribute('data-ready');

/** The page was loaded again by Back or Forward, and the browser refills its controls. */
export function isRefilled(): boolean {
  const [navigation] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  return navigation?.type === 'back_forward';
}

/** The page's React starts through this, so that the draft comes after the browser's older values. */
export function afterRefill(start: () => void): void {
  if (!isRefilled() || document.readyState === 'complete') return start();
  addEventListener('load', () => setTimeout(start));
}

/** Shows the draft in the form, where the widget then finds it, and stores each change until then. */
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
  const isStored = save();
  const markEntry = () => isStored && history.replaceState(KEEPS_DRAFT, '');
  markEntry();
  addEventListener('hashchange', markEntry);
  form.addEventListener('input', save);
  // Another page may have changed or sent the text while this one waited for Back.
  addEventListener('pageshow', ({ persisted }) => {
    if (persisted && isNative(form)) show(readDraft(host.draft).values);
  });
}

function postOnTheWayOut(form: HTMLFormElement): void {
  const body = new URLSearchParams(readFields(form));
  if (form.checkValidity()) navigator.sendBeacon(form.action, body);
}

/** A quick visitor gets the widget's validation and its toast too. Enter also fires this click. */
export function holdSubmit(slot: HTMLElement, widget: Promise<unknown>): void {
  const button = slot.querySelector('[type=submit]') as HTMLButtonElement;
  const holding = new AbortController();
  const { signal } = holding;

  function release(send: (form: HTMLFormElement) => void): void {
    if (signal.aborted) return;
    holding.abort();
    const form = button.disabled && slot.querySelector('form');
    button.disabled = false;
    if (form) send(form);
  }
  const submit = () => release((form) => form.requestSubmit());

  function hold(event: Event): void {
    event.preventDefault();
    event.stopPropagation();
    button.disabled = true;
    setTimeout(submit, WIDGET_TIMEOUT_MS);
    // The visitor has pressed Send, and may leave without waiting.
    addEventListener('pagehide', () => release(postOnTheWayOut));
  }

  button.addEventListener('click', hold, { signal });
  void widget.then(submit);
}
