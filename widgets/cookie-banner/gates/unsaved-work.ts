// What a reload would cost the visitor: text that they have typed, or the answer to a posted form.
import { FORM_POST_KEY } from '#contract/browser-storage';
import { readStored, writeStored } from '#contract/stored-json';
import { focusedElement } from '../../runtime/focused-element';

/** No event tells that the focus has gone from one frame to another. */
const FOCUS_CHECK_MS = 500;

/**
 * The fields that the visitor has filled, and the frames that they have been in. A field still
 * counts after the page has emptied or removed it, since the page may be holding its text.
 */
const used = new Set<Element>();
/** The page is the answer to a posted form, or is waiting for one. */
let hasPost = false;

/** No script can ask how its page was requested, so the page with the form leaves word. */
function watchFormPosts(): void {
  const [arrival] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  const withoutHash = (url = '') => url.replace(/#.*/, '');
  const { postedTo } = readStored<{ postedTo: string }>('sessionStorage', FORM_POST_KEY);
  hasPost = postedTo === withoutHash(arrival?.name) && !arrival?.redirectCount;
  if (postedTo) writeStored('sessionStorage', FORM_POST_KEY);
  // Without the Navigation API, that name gives any element whose id is "navigation".
  (window as { navigation?: EventTarget }).navigation?.addEventListener?.('navigate', (event) => {
    const { formData, destination, navigationType } = event as NavigateEvent;
    const isPost = formData || (hasPost && navigationType === 'reload');
    // The answer to our own form is an ordinary page of our site.
    if (!isPost || destination.url.includes('/api/contact?')) return;
    hasPost = true;
    writeStored('sessionStorage', FORM_POST_KEY, { postedTo: withoutHash(destination.url) });
  });
}

function noteField(target: Element, { type: event = '' } = {}): void {
  const { type, form, value, checked } = target as HTMLInputElement;
  const widget = target.closest('.rdw');
  // A switch or a list outside any form steers the page, and holds nothing that was written.
  if (!form && /checkbox|radio|select|range/.test(type)) return;
  const isEmptied = event === 'input' && (value === '' || (type === 'checkbox' && !checked));
  if (isEmptied) used.delete(target);
  else used.add(widget ?? target);
}

function noteFocusedFrame(): void {
  const focused = focusedElement();
  if (focused instanceof HTMLIFrameElement) used.add(focused);
}

/** The fields of a document that hold something other than what its markup gave them. */
const filledFields = (page: Document): Element[] =>
  [...page.querySelectorAll<HTMLInputElement>(':read-write')].filter(
    (field) => (field.value ?? field.textContent) !== (field.defaultValue ?? ''),
  );

export function watchUnsavedWork(): void {
  watchFormPosts();
  // The visitor may have been quicker than this script.
  for (const field of filledFields(document))
    if (field.matches('input,textarea,:focus')) noteField(field);
  // Rich editors cancel the first of these, and then there is no second.
  for (const type of ['beforeinput', 'input']) {
    addEventListener(type, (event) => noteField(event.composedPath()[0] as Element, event), true);
  }
  // The window loses the focus when a frame gets it, and Firefox says which only afterwards.
  addEventListener('blur', () => setTimeout(noteFocusedFrame));
  setInterval(noteFocusedFrame, FOCUS_CHECK_MS);
}

function holdsWork(element: Element): boolean {
  // Our own form has its draft, unless it is being sent or could not be stored.
  if (element.matches('.rdw')) return element.matches('[data-unsaved],:has(.rdw-spinner)');
  if (!(element instanceof HTMLIFrameElement)) return true;
  // Only a frame of the same origin can be looked into.
  const page = element.contentDocument;
  return page ? filledFields(page).length > 0 : element.isConnected;
}

/** `lostAnyway` are frames that the withdrawal unloads, reload or not. */
export function hasUnsavedWork(lostAnyway: Element[] = []): boolean {
  return (
    hasPost || [...used].some((element) => !lostAnyway.includes(element) && holdsWork(element))
  );
}
