import type { FormProps } from './form-props';
import { givenValues, readValues, type FormValues } from './form-values';

interface Start {
  values: FormValues;
  /** Puts the focus and the caret back, if they were in a form that has since been replaced. */
  restoreFocus?: () => void;
}

/** The form's first values. The visitor may already be typing in the server's markup of it. */
export function takeOver(props: FormProps): Start {
  const { formId, nativePost } = props.host ?? {};
  const form = formId && typeof document !== 'undefined' && document.getElementById(formId);
  if (!form || !(form instanceof HTMLFormElement)) {
    // A browser posts the form only with its required box ticked.
    const refused = nativePost?.sent === false && { ...nativePost.values, privacy: true };
    return { values: refused || { ...givenValues(props), privacy: false } };
  }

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
