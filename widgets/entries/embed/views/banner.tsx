import type { ConsentStore } from '../../../cookie-banner/core/consent-store';
import { CookieBanner } from '../../../cookie-banner/banner/cookie-banner';
import { singleRenderer } from './mount';

const render = singleRenderer();

export function draw(element: Element | undefined, store: ConsentStore): void {
  render(element, <CookieBanner store={store} />);
}
