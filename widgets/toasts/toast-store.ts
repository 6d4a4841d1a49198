import { createStore } from 'zustand/vanilla';
import type { ToastInput, ToastVariant } from '#contract/browser-api';
import type { WidgetSettings } from '../runtime/widget-settings';

const TOAST_REMOVAL_MS = 1_000_000;

export interface Toast {
  id: number;
  title: string;
  description: string;
  variant: ToastVariant;
  open: boolean;
}

interface ToastState {
  /** One at a time: a new one replaces the last. */
  toast: Toast | null;
  /** The settings of the mounted `<Toasts>`. A toast that comes before it waits here. */
  layer?: WidgetSettings;
}

export const toastStore = createStore<ToastState>(() => ({ toast: null }));

let lastId = 0;
let removal: ReturnType<typeof setTimeout> | undefined;

/** Pages call this from plain JavaScript, so anything they pass ends up as text. */
export function addToast({ title, description, variant }: ToastInput = {}): Toast {
  const toast: Toast = {
    id: ++lastId,
    title: String(title ?? ''),
    description: String(description ?? ''),
    variant: variant === 'destructive' ? variant : 'default',
    open: true,
  };
  clearTimeout(removal);
  toastStore.setState({ toast });
  return toast;
}

export function dismissToast(): void {
  const { toast } = toastStore.getState();
  if (!toast?.open) return;
  toastStore.setState({ toast: { ...toast, open: false } });
  removal = setTimeout(() => toastStore.setState({ toast: null }), TOAST_REMOVAL_MS);
}
