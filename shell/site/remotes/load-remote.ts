import type { Language } from '#contract/language';
import { pendingAttempts } from '#widgets/draft/draft';

let queue: Promise<unknown> = Promise.resolve();

/**
 * Loads a remote once, after those asked for before it. Remotes share chunks with top-level
 * await, and WebKit (bug 242740) hands such a chunk unfinished to a second, concurrent import.
 */
function remote<Component>(load: () => Promise<{ default: Component }>): () => Promise<Component> {
  let loading: Promise<Component> | undefined;
  return () => {
    loading ??= queue.then(load).then((module) => module.default);
    queue = loading.catch(() => undefined);
    return loading;
  };
}

export const loadContactForm = remote(() => import('widgets/ContactForm'));
export const loadCookieBanner = remote(() => import('widgets/CookieBanner'));
export const loadToasts = remote(() => import('widgets/Toasts'));

export function reportUnreachable(error: unknown): void {
  console.warn('Reduta: a widget did not load; the page works without it.', error);
}

/** The visitor may have left the last page with a message on its way. */
export function finishSending(lang: Language): void {
  if (pendingAttempts().length === 0) return;
  loadContactForm()
    .then((Form) => Form.finishSending(lang))
    .catch(reportUnreachable);
}
