import { Toasts } from '../../toasts/toasts';
import { installPageApi } from '../page-api';
import { FORM_PROPS, settingsOf } from './attributes';
import { defineBanner } from './banner-element';
import { defineElement, defineOverlay } from './define-element';
import type * as Form from './form';
import { singleRenderer } from './mount';

export type FormModule = typeof Form;

/** Defines the elements and `window.Reduta`. */
export function startEmbed(loadForm: () => Promise<FormModule>): void {
  // A page may have more than one of our scripts, and the first of them serves all.
  if (customElements.get('reduta-toasts')) return;
  const renderToasts = singleRenderer();
  defineOverlay('toasts', [], (element) => {
    renderToasts(element, element && <Toasts {...settingsOf(element)} />);
  });
  defineBanner();
  installPageApi();
  // One promise for all, so that forms are drawn in their order and each finds its own draft.
  let loading: Promise<FormModule> | undefined;
  defineElement('contact-form', FORM_PROPS, (element) => {
    loading ??= loadForm();
    loading.then(
      ({ draw }) => draw(element, settingsOf(element)),
      () => {
        // The element's own content stays until a change of it asks again.
        loading = undefined;
      },
    );
  });
}
