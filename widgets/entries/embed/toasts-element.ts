import type { ShowToast } from '../connect-toasts';
import { settingsOf } from './attributes';
import { withChunk } from './chunks';
import { defineOverlay } from './define-element';

let active: Element | undefined;
let viewWanted: boolean;

/** Called ahead of need as well, because the next toast may be about a network that has gone. */
export function drawToasts(): void {
  viewWanted = true;
  withChunk('toasts', (view) => view.draw(active, active && settingsOf(active)));
}

export const showToast: ShowToast = (toast, preview) => {
  if (!active) return false;
  const settings = settingsOf(active);
  settings.preview ||= preview;
  drawToasts();
  withChunk('toasts', (view) => view.showToast(toast, settings));
  return true;
};

export function defineToasts(): void {
  defineOverlay('toasts', [], (element) => {
    active = element;
    if (viewWanted) drawToasts();
    addEventListener('focusin', drawToasts, { once: true });
  });
}
