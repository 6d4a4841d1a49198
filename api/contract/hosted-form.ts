import type { SiteBrand } from './brand';
import type { WidgetConfig } from './company';
import type { NativePostResult } from './contact-fields';
import type { FormHost } from './form-host';
import type { Language } from './language';
import { UTM_PARAMETERS, type Utm } from './utm';

/** Followed by a partner's name. */
export const HOSTED_FORM_PATH = '/formularz/';

/** Mail and chat programs leave closing punctuation out of a link, as after "sp. z o.o.". */
export const hostedFormPath = (partner: string): string =>
  HOSTED_FORM_PATH +
  encodeURIComponent(partner.toLowerCase()).replace(
    /[.!'()*~]$/,
    (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`,
  );

/** Each sets the `--reduta-*` property of that name, as six hex digits. */
export const HOSTED_COLOURS = ['accent', 'accent-text', 'background'] as const;

/** What its address may say. Nothing personal: addresses end up in logs and in the history. */
export const HOSTED_OPTIONS = [
  'lang',
  'theme',
  'service',
  'services',
  'campaign',
  'reference',
  'frame',
  ...HOSTED_COLOURS,
  ...UTM_PARAMETERS,
] as const;

export type HostedOptions = Partial<Record<(typeof HOSTED_OPTIONS)[number], string>>;

export interface HostedFormRequest {
  /** Where the logo leads. */
  homePath: string;
  partner: string;
  /** Whether the page names the partner. */
  credited: boolean;
  options: HostedOptions;
  config: WidgetConfig;
  brand: SiteBrand;
  nativePost?: NativePostResult;
}

/** The ids of the form's container, and of the script element that holds its `HostedFormState`. */
export const HOSTED_IDS = { root: 'form-root', state: 'form-state' };

export interface HostedFormState {
  address: string;
  props: Omit<HostedOptions, 'lang'> & { api: string; lang: Language; host: FormHost };
}

/** What the framed form tells the page around it. */
export type FrameMessage =
  | { type: 'reduta:height'; height: number }
  | { type: 'reduta:contact-sent' | 'reduta:contact-failed'; detail: unknown };

/** What `frame.js` tells the form. The form answers with its height. */
export interface VisitMessage {
  type: 'reduta:visit';
  utm?: Utm;
}
