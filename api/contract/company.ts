export interface Company {
  name: string;
  phone: string;
  email: string;
  street: string;
  postalCode: string;
  city: string;
  linkedin?: string;
  nip?: string;
  krs?: string;
  court?: string;
  capital?: string;
}

/** The answer of `GET /api/widget-config`. */
export interface WidgetConfig {
  name: string;
  phone: string;
  email: string;
  policyUrl: string;
}

export const DEFAULT_COMPANY_NAME = 'Reduta';

export function phoneHref(phone: string): string {
  return `tel:${phone.replace(/[^+\d]/g, '')}`;
}
