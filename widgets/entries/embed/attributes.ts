import { pageLanguage } from '../../runtime/page-language';
import type { WidgetSettings } from '../../runtime/widget-settings';
import type { ContactFormProps, CookieBannerProps, WidgetProps } from '../props';
import { SERVER_URL } from './server-url';

/** Every element already has a `lang` property. */
export const COMMON_PROPS = ['api', 'pageLang', 'theme', 'preview'] satisfies (keyof WidgetProps)[];

export const FORM_PROPS = [
  'service',
  'services',
  'campaign',
  'reference',
  'firstName',
  'lastName',
  'email',
  'company',
  'message',
  'texts',
] satisfies (keyof ContactFormProps)[];

export const BANNER_PROPS = [
  'policyUrl',
  'revision',
  'consentMode',
  'reopenButton',
  'storageKey',
  'clearFunctional',
  'clearAnalytics',
  'clearMarketing',
  'texts',
] satisfies (keyof CookieBannerProps)[];

const SWITCHES = ['pageLang', 'preview', 'consentMode', 'reopenButton'];

const ON_BY_DEFAULT = 'reopenButton';

const attributeOf = (prop: string): string => prop.replace(/[A-Z]/g, '-$&').toLowerCase();

export function readProp(element: Element, prop: string): string | boolean | null {
  const value = element.getAttribute(attributeOf(prop));
  if (!SWITCHES.includes(prop)) return value;
  // Templates write a switch that is off as preview="false".
  return value === null ? prop === ON_BY_DEFAULT : value !== 'false';
}

export function writeProp(element: Element, prop: string, value: unknown): void {
  const name = attributeOf(prop);
  if (value == null || (value === false && prop !== ON_BY_DEFAULT)) element.removeAttribute(name);
  else if (Array.isArray(value)) element.setAttribute(name, value.join(' '));
  else element.setAttribute(name, typeof value === 'string' ? value : JSON.stringify(value));
}

/** An element's attributes as a widget's props. */
export function settingsOf(element: Element): WidgetSettings {
  const settings: Record<string, string | boolean | null> = {};
  for (const name of element.getAttributeNames()) {
    const prop = name.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());
    settings[prop] = readProp(element, prop);
  }
  if (settings.pageLang) settings.lang = pageLanguage(element) ?? element.getAttribute('lang');
  return { ...settings, api: (settings.api as string) || SERVER_URL };
}
