import type { Company } from '../../../api/contract/company';

export function postalAddress({ street, postalCode, city }: Company): string {
  return `${street}, ${postalCode} ${city}`;
}

/** What art. 206 of the Commercial Companies Code asks of a website, as far as it is configured. */
export function registryDetails({ court, krs, nip, capital }: Company): string[] {
  return [
    court,
    krs && `KRS ${krs}`,
    nip && `NIP ${nip}`,
    capital && `kapitał zakładowy ${capital}`,
  ].filter((detail): detail is string => Boolean(detail));
}

export const PHONE_HOURS = 'Poniedziałek–piątek, 9:00-17:00';
