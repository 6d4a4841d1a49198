import { adoptStyles } from '../../runtime/adopt-styles';
import { liftToTopLayer } from '../../runtime/top-layer';
import css from './reopen-button.css?inline';

export function addPlainButton(
  parent: ParentNode,
  text: string,
  onclick?: () => void,
): HTMLElement {
  const button = Object.assign(document.createElement('button'), {
    className: 'rdw-plain',
    type: 'button',
    textContent: text,
    onclick,
  });
  parent.append(button);
  adoptStyles(button, css);
  return button;
}

/**
 * Adds the small button that reopens the settings. It needs no framework, so a returning visitor
 * loads none; its one word reads the same in both languages.
 */
export function addReopenButton(
  parent: ParentNode,
  theme: string | undefined,
  open: () => void,
): HTMLElement {
  const button = Object.assign(addPlainButton(parent, 'Cookies', open), {
    className: 'rdw-plain rdw-reopen',
    part: 'reopen',
    popover: 'manual',
  });
  if (theme === 'light' || theme === 'dark') button.style.colorScheme = theme;
  liftToTopLayer(button);
  return button;
}
