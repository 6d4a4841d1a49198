import { adoptStyles } from '../../runtime/adopt-styles';
import { COMMON_PROPS, readProp, writeProp } from './attributes';
import { shadowOf } from './mount';

/** Calls `update` whenever such an element is added, moved, removed or has its settings changed. */
export function defineElement(
  name: string,
  ownProps: string[],
  update: (element: Element) => void,
): void {
  const props = [...COMMON_PROPS, ...ownProps];
  const connected = new Set<Element>();

  class Widget extends HTMLElement {
    constructor() {
      super();
      new MutationObserver(() => update(this)).observe(this, { attributes: true });
    }
    connectedCallback() {
      // A value that was set before the upgrade hides the accessor.
      for (const [prop, value] of Object.entries(this)) {
        if (!props.includes(prop)) continue;
        Reflect.deleteProperty(this, prop);
        writeProp(this, prop, value);
      }
      connected.add(this);
      update(this);
    }
    disconnectedCallback() {
      connected.delete(this);
      update(this);
    }
  }
  for (const prop of props) {
    Object.defineProperty(Widget.prototype, prop, {
      get(this: Widget) {
        return readProp(this, prop);
      },
      set(this: Widget, value: unknown) {
        writeProp(this, prop, value);
      },
    });
  }
  customElements.define(`reduta-${name}`, Widget);

  // For `page-lang`.
  new MutationObserver(() => connected.forEach((element) => update(element))).observe(document, {
    subtree: true,
    attributeFilter: ['lang'],
  });
}

/** For a widget that floats above the page. Of all its elements, the oldest one present draws it. */
export function defineOverlay(
  name: string,
  props: string[],
  update: (active: Element | undefined) => void,
): void {
  const present = new Set<Element>();
  defineElement(name, props, (element) => {
    const [before] = present;
    if (element.isConnected) {
      present.add(element);
      adoptStyles(shadowOf(element), ':host{all:initial!important;display:contents!important}');
    } else {
      present.delete(element);
    }
    const [active] = present;
    if (element === before || element === active) update(active);
  });
}
