import type { ReactNode } from 'react';
import { createRoot, type Root } from 'react-dom/client';
import { adoptStyles } from '../../runtime/adopt-styles';
import css from '../../runtime/shadow.css?inline';

const roots = new WeakMap<Element, Root>();

export function shadowOf(element: Element): ShadowRoot {
  return element.shadowRoot ?? element.attachShadow({ mode: 'open' });
}

/** Renders into an element's shadow root, which from then on hides its fallback content. */
export function renderInto(element: Element, view: ReactNode): void {
  let root = roots.get(element);
  if (!root) {
    const container = shadowOf(element).appendChild(document.createElement('div'));
    container.style.display = 'contents';
    root = createRoot(container);
    roots.set(element, root);
  }
  root.render(view);
}

/** The same, cut off from the page's styles. */
export function renderIsolated(element: Element, view: ReactNode): void {
  adoptStyles(shadowOf(element), css);
  renderInto(element, view);
}

/** Gives a renderer for a widget that one element at a time shows: the last one is emptied. */
export function singleRenderer(): (element: Element | undefined, view: ReactNode) => void {
  let last: Element | undefined;
  return (element, view) => {
    const previous = last;
    last = element;
    if (previous && previous !== element) renderInto(previous, null);
    if (element) renderIsolated(element, view);
  };
}
