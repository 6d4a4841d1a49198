import { ContactForm } from '../../../contact-form/contact-form';
import type { FormProps } from '../../../contact-form/form-props';
import { adoptStyles } from '../../../runtime/adopt-styles';
import { renderInto } from './mount';
import css from './form.css?inline';

/** The page sees these keys aimed at our element, not at a field, and would run its shortcuts. */
function keepTypingInside(event: Event): void {
  const { key, ctrlKey, metaKey } = event as KeyboardEvent;
  if (!ctrlKey && !metaKey && !/^(Tab|Escape|F\d+)$/.test(key)) event.stopPropagation();
}

/**
 * A removed form is not unmounted, so it has its text if it comes back. It listens to nothing
 * outside itself, and is collected with its element.
 */
export function draw(element: Element, settings: FormProps): void {
  if (!element.isConnected) return;
  renderInto(element, <ContactForm {...settings} host={undefined} />);
  const shadow = element.shadowRoot as ShadowRoot;
  adoptStyles(shadow, css);
  for (const name of ['keydown', 'keypress']) shadow.addEventListener(name, keepTypingInside);
}
