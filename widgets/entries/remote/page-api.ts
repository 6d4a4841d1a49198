import { consentApi } from '../../cookie-banner/core/start-consent';
import { emit } from '../../runtime/events';
import type { WidgetSettings } from '../../runtime/widget-settings';
import { showToast } from '../../toasts/show-toast';
import { addToast } from '../../toasts/toast-store';
import { connectToasts, type ShowToast } from '../connect-toasts';

/** The settings of the mounted `<Toasts>`, if there is one. */
export const toastLayer: { settings?: WidgetSettings } = {};

const show: ShowToast = (toast, preview) => {
  const { settings } = toastLayer;
  if (settings) showToast(toast, { ...settings, preview: preview || settings.preview });
  return !!settings;
};

let installed = false;

/** Gives a React host the same `window.Reduta` that the script tag gives any other page. */
export function installPageApi(): void {
  if (installed) return;
  installed = true;
  // A toast that comes before its layer waits in the store.
  window.Reduta = { consent: consentApi, toast: (toast) => void (show(toast) || addToast(toast)) };
  connectToasts(show);
  // After the effects of every widget that mounts together with this one.
  queueMicrotask(() => emit('ready'));
}
