import type { FormHost } from '../../api/contract/form-host';
import type { WidgetSettings } from '../runtime/widget-settings';

export interface FormProps extends WidgetSettings {
  service?: string;
  campaign?: string;
  host?: FormHost;
}
