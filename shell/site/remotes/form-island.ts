import { createContext } from 'react';
import { PRIVACY_POLICY_PATH } from '../../../api/contract/company';
import type { NativePostResult } from '../../../api/contract/contact-fields';
import type { FormHost } from '../../../api/contract/form-host';
import type { SiteSettings } from '../../../api/contract/site';
import type { Route } from '../routes';

const FORM_ID = 'contact-form';
export const FORM_CSS_ID = 'contact-form-css';
/** Keeps the ids that React makes for the form apart from those it makes for the page. */
export const FORM_ID_PREFIX = 'form';

export type Prefill = NonNullable<FormHost['prefill']>;

export interface MountedForm {
  prefill(values: Prefill): void;
  unmount(): void;
}

/**
 * The form is a React root of its own inside the page. The page can then hydrate and re-render
 * whether or not the remote ever arrives, and the server's markup stays as a working native form.
 */
export interface FormIsland {
  /** Present on the server and while hydrating; absent after a navigation in the browser. */
  markup?: { __html: string };
  mount?: (container: HTMLElement) => MountedForm;
}

export const FormIslandContext = createContext<FormIsland>({});

export interface FormProps {
  api: string;
  service?: string;
  host: FormHost;
}

export function formProps(
  route: Route,
  { company: { name, phone, email } }: SiteSettings,
  nativePost?: NativePostResult,
): FormProps {
  const config = { name, phone, email, policyUrl: PRIVACY_POLICY_PATH };
  return {
    api: '',
    service: route.service,
    host: { formId: FORM_ID, page: route.path, config, nativePost },
  };
}
