import { flushSync } from 'react-dom';
import { createRoot, hydrateRoot, type Root, type RootOptions } from 'react-dom/client';
import {
  FORM_CSS_ID,
  FORM_ID_PREFIX,
  type FormProps,
  type MountedForm,
  type Prefill,
} from './form-island';
import { loadContactForm, reportUnreachable, type RemoteForm } from './load-remote';

/** Before the remote arrives. The controls' names are part of the public contract. */
function prefillNativeForm(container: HTMLElement, values: Prefill): void {
  for (const [name, value] of Object.entries(values)) {
    const field = container.querySelector<HTMLInputElement>(`[name="${name}"]`);
    if (field) field.value = name === 'message' ? `${field.value}\n\n${value}`.trim() : value;
  }
}

/** Brings the form to life once its remote arrives. Until then, or failing that, it is native. */
export function mountForm(
  container: HTMLElement,
  props: FormProps,
  markupRelease: string,
): MountedForm {
  const serverMarkup = [...container.childNodes];
  const serverStyles = document.getElementById(FORM_CSS_ID);
  let live: { root: Root; Form: RemoteForm } | undefined;
  let unmounted = false;

  function fallBackToNativeForm(error: unknown): void {
    reportError(error);
    queueMicrotask(() => {
      live?.root.unmount();
      live = undefined;
      if (serverMarkup.length === 0) return location.reload();
      container.replaceChildren(...serverMarkup);
      if (serverStyles instanceof HTMLStyleElement) serverStyles.disabled = false;
    });
  }

  function draw(prefill?: Prefill): void {
    live?.root.render(<live.Form {...props} host={{ ...props.host, prefill }} />);
  }

  function start(Form: RemoteForm): void {
    if (unmounted) return;
    const options: RootOptions = {
      identifierPrefix: FORM_ID_PREFIX,
      onUncaughtError: fallBackToNativeForm,
      // Extensions edit forms before hydration; React then redraws, and the form keeps its text.
      onRecoverableError: () => undefined,
    };
    const sameRelease = Form.release === markupRelease;
    if (sameRelease && serverMarkup.length > 0) {
      live = { Form, root: hydrateRoot(container, <Form {...props} />, options) };
      return;
    }
    // Hydration leaves changed attributes as they were, so another release is drawn afresh.
    if (!sameRelease && serverStyles instanceof HTMLStyleElement) serverStyles.disabled = true;
    live = { Form, root: createRoot(container, options) };
    flushSync(() => draw());
  }

  loadContactForm().then(start, reportUnreachable);

  return {
    prefill(prefill) {
      if (live) draw(prefill);
      else prefillNativeForm(container, prefill);
    },
    unmount() {
      unmounted = true;
      // The widget keeps the draft, though it may not have arrived or taken the form over yet.
      const form = container.querySelector('form');
      if (form)
        loadContactForm().then(
          (Form) => Form.keepDraft?.(props.host.page, form),
          reportUnreachable,
        );
      // React cannot unmount one root while it is committing another.
      queueMicrotask(() => live?.root.unmount());
    },
  };
}
