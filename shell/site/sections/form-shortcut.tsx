import type { ReactElement } from 'react';
import { Icon } from '../layout/icon';
import { useSite } from '../site-context';

/**
 * Where the header has no room for its button, this one floats at the foot of the window. Put it
 * just before the page's closing section, where it stops.
 */
export function FormShortcut(): ReactElement {
  const { edition, header } = useSite();
  return (
    <div className="form-shortcut">
      <a className="button" href={header.formHref}>
        {edition.shell.toForm}
        <Icon name="arrow" />
      </a>
    </div>
  );
}
