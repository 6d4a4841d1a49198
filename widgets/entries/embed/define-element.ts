import { adoptStyles } from '../../runtime/adopt-styles';
import type { WidgetSettings } from '../../runtime/widget-settings';
import { SCRIPT_ORIGIN } from './chunks';

/** An element's attributes as a widget's props. */
export function settingsOf(element: Element): WidgetSettings {
  const settings: Record<string, string | boolean> = {};
  for (const name of element.getAttributeNames()) {
    const value = element.getAttribute(name) as string;
    const prop = name.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());
    // Templates write a switch that is off as preview="false".
    settings[prop] = /^(preview|consent-mode|reopen-button)$/.test(name)
      ? value !== 'false'
      : value;
  }
  return { ...settings, api: (settings.api as string) || SCRIPT_ORIGIN };
}

export function shadowOf(element: Element): ShadowRoot {
  return element.shadowRoot ?? element.attachShadow({ mode: 'open' });
}

/** Calls `update` whenever such an element is added, moved, removed or has an attribute changed. */
export function defineElement(name: string, update: (element: Element) => void): void {
  customElements.define(
    `reduta-${name}`,
    class extends HTMLElement {
      constructor() {
        super();
        new MutationObserver(() => update(this)).observe(this, { attributes: true });
      }
      connectedCallback() {
        update(this);
      }
      disconnectedCallback() {
        update(this);
      }
    },
  );
}

/** For a widget that floats above the page. Of all its elements, the oldest one present draws it. */
export function defineOverlay(name: string, update: (active: Element | undefined) => void): void {
  const present = new Set<Element>();
  defineElement(name, (element) => {
    if (element.isConnected) {
      present.add(element);
      adoptStyles(shadowOf(element), ':host{all:initial!important;display:contents!important}');
    } else {
      present.delete(element);
    }
    update([...present][0]);
  });
}
