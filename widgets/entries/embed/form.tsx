// form.js, which embed.js loads on a page that has the form.
import { ContactForm } from '../../contact-form/contact-form';
import type { FormProps } from '../../contact-form/form-props';
import { adoptStyles } from '../../runtime/adopt-styles';
import { nextStop, tabTo } from '../../runtime/tab-stops';
import { renderIsolated } from './mount';
import css from './form.css?inline';

const SHOWN_CSS = ':host(:not([hidden])){display:block!important}';

/** Themes hide `:empty` elements. Any other rule that hides the form is meant, and is obeyed. */
function showIfHiddenAsEmpty(element: Element, shadow: ShadowRoot): void {
  const sheet = adoptStyles(shadow, SHOWN_CSS);
  shadow.adoptedStyleSheets = shadow.adoptedStyleSheets.filter((other) => other !== sheet);
  const isHidden = () => getComputedStyle(element).display === 'none';
  if (!isHidden()) return;
  const probe = element.appendChild(document.createElement('span'));
  if (!isHidden()) adoptStyles(shadow, SHOWN_CSS);
  probe.remove();
}

/** A modal's focus trap cannot see the fields in a shadow root, so Tab around them is ours to do. */
function tabThroughForms(event: KeyboardEvent): void {
  const from = event.target;
  if (event.key !== 'Tab' || !(from instanceof Element)) return;
  const modal =
    from.closest('[role=dialog],[role=alertdialog],[aria-modal=true]') ??
    trappingLayer(from, event);
  if (!modal?.querySelector('reduta-contact-form')) return;
  const next = nextStop(modal, event);
  if (from.matches('reduta-contact-form') || next?.closest('.rdw-form')) tabTo(next, event);
}

/** A modal without a role shows itself by refusing the key. */
function trappingLayer(from: Element, event: Event): Element | undefined {
  if (!event.defaultPrevented) return undefined;
  let layer = from.parentElement;
  while (layer && getComputedStyle(layer).position !== 'fixed') layer = layer.parentElement;
  return layer ?? undefined;
}

/**
 * A removed form is not unmounted, so it has its text if it comes back. It is collected with its
 * element.
 */
export function draw(element: Element, settings: FormProps): void {
  if (!element.isConnected) return;
  renderIsolated(element, <ContactForm {...settings} host={undefined} />);
  const shadow = element.shadowRoot as ShadowRoot;
  adoptStyles(shadow, css);
  showIfHiddenAsEmpty(element, shadow);
  // Before the page's listeners, and after them.
  for (const capture of [true, false]) addEventListener('keydown', tabThroughForms, capture);
}
