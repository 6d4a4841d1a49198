// What a reload would cost the visitor: text that they have typed, or the answer to a posted form.
import { FORM_POST_KEY } from '../../../api/contract/browser-storage';

/** The fields that the visitor has changed, and the frames that they may have typed in. */
const used = new Set<Element>();
let answersPost = false;

const here = ({ pathname, search }: Pick<URL, 'pathname' | 'search'>) => pathname + search;

/** No script can ask how its page was requested, so the page with the form leaves word. */
function watchFormPosts(): void {
  const [arrival] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  try {
    const postedTo = sessionStorage.getItem(FORM_POST_KEY);
    answersPost = postedTo === here(location) && !arrival?.redirectCount;
    if (postedTo) sessionStorage.removeItem(FORM_POST_KEY);
  } catch {
    return;
  }
  // Without the Navigation API, that name gives any element whose id is "navigation".
  (window as { navigation?: EventTarget }).navigation?.addEventListener?.('navigate', (event) => {
    const { formData, destination } = event as NavigateEvent;
    const target = new URL(destination.url);
    // The answer to our own form is an ordinary page of our site.
    if (!formData || target.pathname === '/api/contact') return;
    sessionStorage.setItem(FORM_POST_KEY, here(target));
  });
}

function noteField(field: Element): void {
  const { type, form } = field as HTMLInputElement;
  // A switch or a list outside any form steers the page, and holds nothing that was written.
  if (form || !/checkbox|radio|select|range/.test(type)) used.add(field.closest('.rdw') ?? field);
}

function noteFocusedFrame(): void {
  if (document.activeElement instanceof HTMLIFrameElement) used.add(document.activeElement);
}

export function watchUnsavedWork(): void {
  watchFormPosts();
  // The visitor may have been quicker than this script.
  for (const field of document.querySelectorAll<HTMLInputElement>(':read-write')) {
    if (field.value !== field.defaultValue || field.matches(':focus')) noteField(field);
  }
  noteFocusedFrame();
  addEventListener('input', (event) => noteField(event.composedPath()[0] as Element), true);
  // The window loses the focus when a frame gets it, and Firefox says which only afterwards.
  addEventListener('blur', () => setTimeout(noteFocusedFrame));
}

function holdsWork(element: Element): boolean {
  // Our own form has its draft, unless it is being sent or could not be stored.
  if (element.matches('.rdw')) return element.matches('[data-unsaved],:has(.rdw-spinner)');
  if (element instanceof HTMLIFrameElement) return element.isConnected;
  // A field that has left the page counts too: a form of several steps still has its text.
  return !!((element as HTMLInputElement).value ?? element.textContent);
}

/** `lostAnyway` are frames that the withdrawal unloads, reload or not. */
export function hasUnsavedWork(lostAnyway: Element[]): boolean {
  return (
    answersPost || [...used].some((element) => !lostAnyway.includes(element) && holdsWork(element))
  );
}
