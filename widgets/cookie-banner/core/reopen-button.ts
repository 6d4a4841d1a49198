import { adoptStyles } from '../../runtime/adopt-styles';
import { liftToTopLayer } from '../../runtime/top-layer';
import css from './reopen-button.css?inline';

/**
 * Adds the small button that reopens the settings. It needs no framework, so a returning visitor
 * loads none; its one word reads the same in both languages.
 */
export function addReopenButton(
  parent: ParentNode,
  theme: string | undefined,
  open: () => void,
): HTMLElement {
  const button = Object.assign(document.createElement('button'), {
    className: 'rdw-reopen',
    part: 'reopen',
    popover: 'manual',
    type: 'button',
    textContent: 'Cookies',
    onclick: open,
  });
  if (theme === 'light' || theme === 'dark') button.style.colorScheme = theme;
  parent.append(button);
  adoptStyles(button, css);
  liftToTopLayer(button);
  return button;
}
