import type { ToastCount, ToastInput } from '#contract/browser-api';
import { callApi } from '../runtime/api';
import { addToast, toastStore } from './toast-store';

/** Shows a toast and adds it to the site's anonymous count. A failed count is never shown. */
export function showToast(input: ToastInput, preview?: boolean): void {
  const count: ToastCount = { variant: addToast(input).variant };
  const { layer } = toastStore.getState();
  if (!layer || layer.preview || preview) return;
  callApi(layer.api, '/api/toasts', count).catch(() => undefined);
}
