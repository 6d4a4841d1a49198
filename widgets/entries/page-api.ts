import { consentApi } from '../cookie-banner/consent/start-consent';
import { emit, type ContactEventDetail } from '../runtime/events';
import { whenParsed } from '../runtime/when-parsed';
import { showToast } from '../toasts/show-toast';
import { toastStore } from '../toasts/toast-store';

/** Cancelling the event tells the form that its result was shown. */
function showResultAsToast(event: Event): void {
  if (event.defaultPrevented || !toastStore.getState().layer) return;
  const { detail } = event as CustomEvent<ContactEventDetail>;
  const variant = event.type === 'reduta:contact-failed' ? 'destructive' : 'default';
  showToast({ ...detail, variant }, detail.preview);
  event.preventDefault();
}

let isInstalled = false;

/** Gives the page `window.Reduta`, and connects the forms to the toasts. */
export function installPageApi(): void {
  if (isInstalled) return;
  isInstalled = true;
  window.Reduta = { consent: consentApi, toast: (toast) => showToast(toast) };
  addEventListener('reduta:contact-sent', showResultAsToast);
  addEventListener('reduta:contact-failed', showResultAsToast);
  // After every widget that starts together with this one.
  queueMicrotask(() => whenParsed(() => emit('ready')));
}
