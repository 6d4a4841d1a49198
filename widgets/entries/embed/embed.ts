// The script tag. It holds no framework: a widget's view is loaded only when it must be drawn.
import { consentApi } from '../../cookie-banner/core/start-consent';
import { emit } from '../../runtime/events';
import { whenParsed } from '../../runtime/when-parsed';
import { connectToasts } from '../connect-toasts';
import { FORM_PROPS, settingsOf } from './attributes';
import { defineBanner } from './banner-element';
import { withChunk } from './chunks';
import { defineElement } from './define-element';
import { defineToasts, drawToasts, showToast } from './toasts-element';

// A page may include the script more than once.
if (!customElements.get('reduta-toasts')) {
  window.Reduta = { consent: consentApi, toast: (toast) => void showToast(toast) };
  connectToasts(showToast);
  defineToasts();
  defineBanner();
  defineElement('contact-form', FORM_PROPS, (element) => {
    withChunk('form', (view) => view.draw(element, settingsOf(element)));
    drawToasts();
  });
  whenParsed(() => emit('ready'));
}
