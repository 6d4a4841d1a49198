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
import { prefillNativeForm, readNativeForm } from './native-form';

/** Unsent text by page, in memory only, so that Back finds the form as it was left. */
const drafts = new Map<string, Prefill>();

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
    flushSync(() => draw(drafts.get(props.host.page)));
  }

  loadContactForm().then(start, reportUnreachable);

  return {
    prefill(prefill) {
      if (live) draw(prefill);
      else prefillNativeForm(prefill);
    },
    unmount() {
      unmounted = true;
      drafts.set(props.host.page, readNativeForm());
      if (container.querySelector('[type=submit]:disabled')) {
        // Left while sending: if that succeeds, the text is no draft.
        addEventListener('reduta:contact-sent', () => drafts.delete(props.host.page), {
          once: true,
        });
      }
      // React cannot unmount one root while it is committing another.
      queueMicrotask(() => live?.root.unmount());
    },
  };
}
