import type { SiteSettings } from '../../api/contract/site';
import type { Page } from '../page';
import type { Route } from '../routes';
import { headTags, PAGE_TAG_MARKER, pageTitle } from './head';

export function applyHead(route: Route, page: Page, settings: SiteSettings): void {
  document.title = pageTitle(page, settings);
  document.head.querySelectorAll(`[${PAGE_TAG_MARKER}]`).forEach((element) => element.remove());
  for (const { tag, attributes, json } of headTags(route, page, settings)) {
    const element = document.createElement(tag);
    for (const [name, value] of Object.entries({ ...attributes, [PAGE_TAG_MARKER]: '' })) {
      element.setAttribute(name, value);
    }
    // A text node, because Trusted Types guard a script's textContent even when it is only data.
    if (json) element.append(document.createTextNode(JSON.stringify(json)));
    document.head.append(element);
  }
}
