import type { WidgetSettings } from '../../../runtime/widget-settings';
import { Toasts } from '../../../toasts/toasts';
import { singleRenderer } from './mount';

export { showToast } from '../../../toasts/show-toast';

const render = singleRenderer();

export function draw(element: Element | undefined, settings: WidgetSettings | undefined): void {
  render(element, settings && <Toasts {...settings} />);
}
