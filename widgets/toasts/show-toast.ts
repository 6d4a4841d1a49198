import type { ToastCount, ToastInput } from '../../api/contract/browser-api';
import { callApi } from '../runtime/api';
import type { WidgetSettings } from '../runtime/widget-settings';
import { addToast } from './toast-store';

/** Shows a toast and adds it to the site's anonymous count. A failed count is never shown. */
export function showToast(input: ToastInput, { api, preview }: WidgetSettings): void {
  const count: ToastCount = { variant: addToast(input).variant };
  if (!preview) callApi(api, '/api/toasts', count).catch(() => undefined);
}
