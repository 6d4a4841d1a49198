import type { ToastInput } from '../../api/contract/browser-api';
import type { ContactEventDetail } from '../runtime/events';

/** Shows a toast, and says whether the page has a place for one. */
export type ShowToast = (toast: ToastInput, preview?: boolean) => boolean;

/** Turns each form's result into a toast. Cancelling the event tells the form that it was shown. */
export function connectToasts(show: ShowToast): void {
  for (const [name, variant] of [
    ['sent', 'default'],
    ['failed', 'destructive'],
  ] as const) {
    addEventListener(`reduta:contact-${name}`, (event) => {
      const { detail } = event as CustomEvent<ContactEventDetail>;
      if (!event.defaultPrevented && show({ ...detail, variant }, detail.preview)) {
        event.preventDefault();
      }
    });
  }
}
