import { useEffect } from 'react';
import { flushSync } from 'react-dom';
import { hydrateRoot, type RootOptions } from 'react-dom/client';
import { IDS, type FormProps } from '../page-state';
import { loadContactForm, reportUnreachable } from './load-remote';
import { holdSubmit, keepDraft } from './native-form';

async function mountWidget(slot: HTMLElement, form: HTMLFormElement, props: FormProps) {
  // React changes the markup that it takes over, so the way back is a copy.
  const nativeForm = form.cloneNode(true) as HTMLFormElement;
  const Form = await loadContactForm();
  const options: RootOptions = {
    onUncaughtError(error) {
      reportError(error);
      // React is still committing.
      queueMicrotask(() => {
        nativeForm.reset();
        slot.replaceChildren(nativeForm);
        keepDraft(nativeForm, props);
      });
    },
    // If an extension or newer widgets differ from the markup, React redraws, and the text is kept.
    onRecoverableError: () => undefined,
  };
  flushSync(() => hydrateRoot(slot, <Form {...props} />, options));
}

/** An island and not a portal, which would replace the fields under a visitor who is typing. */
export function FormIsland({ form: props }: { form?: FormProps }): null {
  useEffect(() => {
    const slot = document.getElementById(IDS.formSlot);
    const form = slot?.querySelector('form');
    if (!slot || !form || !props) return;
    keepDraft(form, props);
    holdSubmit(slot, mountWidget(slot, form, props).catch(reportUnreachable));
  }, [props]);
  return null;
}
