import type { ConsentStore } from '../../../cookie-banner/consent/consent-store';
import { CookieBanner } from '../../../cookie-banner/cookie-banner';
import { singleRenderer } from './mount';

const render = singleRenderer();

export function draw(element: Element | undefined, store: ConsentStore): void {
  render(element, <CookieBanner store={store} />);
}
