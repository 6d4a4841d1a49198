import type { Language } from './language';

/** Append only: the panel finds stored messages by these values. */
export const SERVICES = ['nis2', 'rodo', 'ai-act', 'c-uas', 'audit', 'training', 'other'] as const;

export type Service = (typeof SERVICES)[number];

export const SERVICES_WITH_PAGES: Service[] = SERVICES.filter((service) => service !== 'other');

export const SERVICE_LABELS: Record<Language, Record<Service, string>> = {
  pl: {
    nis2: 'Zgodność NIS2',
    rodo: 'RODO/GDPR',
    'ai-act': 'Zgodność AI Act',
    'c-uas': 'Zgodność C-UAS',
    audit: 'Audyt IT',
    training: 'Szkolenia',
    other: 'Inne',
  },
  en: {
    nis2: 'NIS2 compliance',
    rodo: 'GDPR',
    'ai-act': 'AI Act compliance',
    'c-uas': 'C-UAS compliance',
    audit: 'IT audit',
    training: 'Training',
    other: 'Other',
  },
};

export function isService(value: unknown): value is Service {
  return SERVICES.some((service) => service === value);
}
