import type { WidgetConfig } from './company';
import type { NativePostResult } from './contact-fields';

/** What our own pages hand the form, as its `host` prop. */
export interface FormHost {
  /**
   * The id of the `<form>`. If the page already holds a form with this id (the server's markup),
   * the widget takes over its typed values, its consent box and its focus.
   */
  formId: string;
  /** The page's path, for the action of a native post. */
  page: string;
  /** Names the form's draft. Our pages give their Polish path, so both languages share one. */
  draft: string;
  /** The query of a post, native or not, beyond what the form knows by itself. */
  query?: Record<string, string>;
  /** Saves a request to `/api/widget-config`. */
  config: WidgetConfig;
  nativePost?: NativePostResult;
}
