import { dataClient } from '../../shared/data-client';

/**
 * Loads the panel anew, which leaves no message, search or draft in memory. The old page is
 * emptied first, since the browser may keep it and show it again on Back.
 */
export function startAfresh(path?: string): void {
  dataClient.clear();
  document.body.replaceChildren();
  window.addEventListener('pageshow', () => window.location.reload());
  if (path) window.location.assign(path);
  else window.location.reload();
}
