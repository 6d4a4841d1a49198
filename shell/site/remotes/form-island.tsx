import { useEffect, type ReactNode } from 'react';
import { createRoot, hydrateRoot, type RootOptions } from 'react-dom/client';
import { IDS, type PageForm } from '../page-state';
import { loadContactForm, reportUnreachable } from './load-remote';
import { holdSubmit, keepDraft } from './native-form';

function Mounted({ onMount, children }: { onMount: () => void; children: ReactNode }): ReactNode {
  useEffect(onMount, [onMount]);
  return children;
}

/** Resolves once the widget has taken the form over, or has failed to. */
async function mountWidget(slot: HTMLElement, form: HTMLFormElement, page: PageForm) {
  const { props, release } = page;
  // React changes the markup that it takes over, so the way back is a copy.
  const nativeForm = form.cloneNode(true) as HTMLFormElement;
  const Form = await loadContactForm();

  await new Promise<void>((resolve) => {
    function fallBackToNativeForm(error: unknown): void {
      reportError(error);
      // React is still committing.
      queueMicrotask(() => {
        nativeForm.reset();
        slot.replaceChildren(nativeForm);
        keepDraft(nativeForm, props);
        resolve();
      });
    }
    const options: RootOptions = {
      onUncaughtError: fallBackToNativeForm,
      // Extensions edit forms before hydration; React then redraws, and the form keeps its text.
      onRecoverableError: () => undefined,
    };
    const widget = (
      <Mounted onMount={resolve}>
        <Form {...props} />
      </Mounted>
    );
    // Hydration leaves changed attributes as they were, so another release is drawn afresh.
    if (Form.release === release) hydrateRoot(slot, widget, options);
    else createRoot(slot, options).render(widget);
  });
}

/** An island and not a portal, which would replace the fields under a visitor who is typing. */
export function FormIsland({ props, release }: PageForm): null {
  useEffect(() => {
    const slot = document.getElementById(IDS.formSlot);
    const form = slot?.querySelector('form');
    if (!slot || !form) return;
    keepDraft(form, props);
    holdSubmit(slot, mountWidget(slot, form, { props, release }).catch(reportUnreachable));
  }, [props, release]);
  return null;
}
