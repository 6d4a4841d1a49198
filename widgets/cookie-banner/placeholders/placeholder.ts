import { adoptStyles } from '../../runtime/adopt-styles';
import { keepReadable } from '../../runtime/keep-readable';
import { choose } from '../consent/choose';
import { consentStore } from '../consent/consent-store';
import type { Content } from './content';
import { coverOf } from './cover';
import { layOver } from './lay-over';
import base from '../../runtime/base.css?inline';
import shadow from '../../runtime/shadow.css?inline';
import tokens from '../../design/tokens.css?inline';
import css from './placeholder.css?inline';

export const TAG = 'reduta-consent-placeholder';

export interface Placeholder {
  /** Moves it over its frame. True if that changed anything. */
  follow(): boolean;
  /** Takes the keyboard focus that has reached the empty frame. */
  takeFocus(): void;
  remove(): void;
}

function create(tag: string, className: string, part: string, text = ''): HTMLElement {
  return Object.assign(document.createElement(tag), { className, part, textContent: text });
}

/**
 * The body, unless a placeholder there would be behind an open modal, or inert. It takes a script
 * to open one, so by then any framework has hydrated it.
 */
function containerFor(frame: Element): Element {
  const isRestShut = document.querySelector('body > :is([inert],[data-aria-hidden])');
  const modal =
    frame.closest(':is(dialog:modal,:popover-open)') ??
    (isRestShut && frame.closest('[role=dialog],[aria-modal=true]'));
  return modal ?? document.body;
}

export function createPlaceholder(frame: HTMLIFrameElement, content: Content): Placeholder {
  const button = create('button', 'rdw-button', 'button', content.allow);
  const box = create('div', 'reduta-theme rdw rdw-placeholder', 'placeholder');
  // It stands apart from the page's content, so it is a landmark, named after its frame.
  box.role = 'region';
  box.ariaLabel = frame.title || content.sentence;
  box.lang = content.lang;
  box.dataset.theme = content.theme;
  box.append(create('p', '', 'description', content.sentence), button);
  const element = document.createElement(TAG);
  element.attachShadow({ mode: 'open' }).append(box);
  adoptStyles(box, shadow + tokens + base + css);

  button.onclick = (event) => {
    // To a popup that holds the frame, this would be a click outside.
    event.stopPropagation();
    const texts = { description: content.sentence, allow: content.allow };
    const choice = { ...consentStore.getState().record, ...content.grants };
    choose(choice, { view: 'placeholder', button: 'allow', texts });
    frame.focus({ preventScroll: true });
  };

  // It stands last in the page, so Tab goes on from the frame by which the focus came.
  let cameByFrame = false;
  let leaving = false;
  button.onblur = () => {
    cameByFrame = false;
  };
  button.onkeydown = ({ key }) => {
    if (key !== 'Tab' || !cameByFrame) return;
    leaving = true;
    frame.focus({ preventScroll: true });
    leaving = false;
  };

  let stopWatchingColours: (() => void) | undefined;
  const remove = () => {
    stopWatchingColours?.();
    element.remove();
  };

  return {
    remove,
    takeFocus() {
      if (leaving) return;
      // The browser is still moving the focus.
      setTimeout(() => {
        button.focus();
        cameByFrame = true;
      });
    },
    follow() {
      const container = containerFor(frame);
      const cover = coverOf(frame, container);
      if (!cover) {
        remove();
        return false;
      }
      if (element.parentNode !== container) {
        remove();
        container.append(element);
        stopWatchingColours = keepReadable(box);
      }
      return layOver(element, box, cover);
    },
  };
}
