import type { ContactValues } from '#contract/contact-fields';
import type { FormHost } from '#contract/form-host';
import type { OwnTexts } from '../runtime/own-texts';
import type { WidgetSettings } from '../runtime/widget-settings';

/** Each field's name is also a prop, which prefills it. */
export interface FormProps extends WidgetSettings, Partial<ContactValues> {
  services?: string | string[];
  campaign?: string;
  reference?: string;
  texts?: OwnTexts;
  host?: FormHost;
}
