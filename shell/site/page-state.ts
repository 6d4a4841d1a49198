// What the server's page and the React root in the browser agree on.
import type { FormHost } from '#contract/form-host';
import type { Language } from '#contract/language';
import type { HeaderProps } from './layout/header';

export const IDS = {
  root: 'shell',
  state: 'page-state',
  form: 'contact-form',
  formSlot: 'contact-form-slot',
  selfCheckSlot: 'self-check-slot',
};

export interface FormProps {
  api: string;
  lang: Language;
  service?: string;
  host: FormHost;
}

export interface PageState {
  path: string;
  lang: Language;
  /** The date in Warsaw. */
  today: string;
  header: HeaderProps;
  form?: FormProps;
}
