import { DEFAULT_COMPANY_NAME, type Company } from '#contract/company';
import type { Settings } from './settings';

const SAMPLES = {
  COMPANY_NAME: DEFAULT_COMPANY_NAME,
  COMPANY_PHONE: '+48 22 000 00 00',
  COMPANY_EMAIL: 'kontakt@example.com',
  COMPANY_STREET: 'ul. Przykładowa 1',
  COMPANY_POSTAL_CODE: '00-000',
};
const SAMPLE_LINKEDIN = 'https://example.com/linkedin';

export function readCompany(settings: Settings): Company {
  const values = { ...SAMPLES, ...settings };
  return {
    name: values.COMPANY_NAME,
    phone: values.COMPANY_PHONE,
    email: values.COMPANY_EMAIL,
    street: values.COMPANY_STREET,
    postalCode: values.COMPANY_POSTAL_CODE,
    city: 'Warszawa',
    // A firm may have no profile, so the sample stands only beside the sample phone.
    linkedin: values.COMPANY_LINKEDIN ?? (settings.COMPANY_PHONE ? undefined : SAMPLE_LINKEDIN),
    nip: values.COMPANY_NIP,
    krs: values.COMPANY_KRS,
    court: values.COMPANY_COURT,
    capital: values.COMPANY_CAPITAL,
  };
}

/** The names of the settings that still show a sample. The firm may really be called Reduta. */
export function sampleSettings(settings: Settings): string[] {
  const names = (Object.keys(SAMPLES) as (keyof typeof SAMPLES)[]).filter(
    (name) => !settings[name] || (name !== 'COMPANY_NAME' && settings[name] === SAMPLES[name]),
  );
  return settings.COMPANY_LINKEDIN === SAMPLE_LINKEDIN ? [...names, 'COMPANY_LINKEDIN'] : names;
}
