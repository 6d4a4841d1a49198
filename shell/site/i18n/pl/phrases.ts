// Wording that is built from a figure or a setting.
import type { Company } from '#contract/company';
import { LAW_AS_OF, type Fine } from '../../facts';

export const number = (value: number): string => value.toLocaleString('pl').replace(/\s/g, ' ');

export const fine = ({ millionEuro, percent }: Fine): string =>
  `${number(millionEuro)} mln euro lub ${number(percent)}%`;

export const legalBasis = (acts: string): string =>
  `Podstawa prawna: ${acts}. Stan prawny na ${LAW_AS_OF}.`;

/** How far a day is from today. */
export function distance(days: number): string {
  return (
    ['wczoraj', 'dziś', 'jutro'][days + 1] ?? (days < 0 ? `${-days} dni temu` : `za ${days} dni`)
  );
}

/** The line of an address that follows the street. */
export const town = ({ postalCode, city }: Company): string => `${postalCode} ${city}`;

export const postalAddress = (company: Company): string => `${company.street}, ${town(company)}`;

/** What art. 206 of the Commercial Companies Code asks of a website, as far as it is configured. */
export function registryDetails({ court, krs, nip, capital }: Company): string[] {
  return [
    court,
    krs && `KRS ${krs}`,
    nip && `NIP ${nip}`,
    capital && `kapitał zakładowy ${capital}`,
  ].filter((detail): detail is string => Boolean(detail));
}
