import type { NativePostResult } from '../../api/contract/contact-fields';
import type { SiteSettings } from '../../api/contract/site';

export const PAGE_STATE_ID = 'page-state';

/** What the server rendered the page from. The browser hydrates from the same. */
export interface PageState {
  path: string;
  settings: SiteSettings;
  /** The release of the widgets that rendered the form's markup. */
  widgetsRelease: string;
  nativePost?: NativePostResult;
}
