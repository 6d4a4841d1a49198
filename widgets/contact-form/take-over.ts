import { readValues, type FormValues } from './form-values';

export interface TakenOver {
  values: FormValues;
  /** Puts the focus and the caret back, if they were in a form that has since been replaced. */
  restoreFocus(): void;
}

/** Reads the server's markup of the form, in which the visitor may already be typing. */
export function takeOver(formId: string | undefined): TakenOver | undefined {
  const form = formId && typeof document !== 'undefined' && document.getElementById(formId);
  if (!form || !(form instanceof HTMLFormElement)) return undefined;

  const focused = form.querySelector<HTMLInputElement>(':focus');
  const { selectionStart, selectionEnd } = focused ?? {};
  return {
    values: readValues(form),
    restoreFocus() {
      if (!focused || focused.isConnected) return;
      const successor = document.getElementById(focused.id) as HTMLInputElement | null;
      successor?.focus({ preventScroll: true });
      if (selectionStart != null)
        successor?.setSelectionRange(selectionStart, selectionEnd ?? null);
    },
  };
}
