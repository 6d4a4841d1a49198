import type { ConsentCategory, ConsentRecord } from './consent';
import type { ToastInput } from './toast';

/** `window.Reduta`, on partner pages and in the shell. */
export interface RedutaApi {
  consent: {
    /** Null until the visitor has chosen, and again once the choice has expired. */
    get(): ConsentRecord | null;
    has(category: ConsentCategory): boolean;
    open(): void;
  };
  toast(toast: ToastInput): void;
}

declare global {
  interface Window {
    Reduta?: RedutaApi;
  }
}
