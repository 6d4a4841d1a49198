// Wording that is built from a figure or a setting.
import type { Company } from '#contract/company';
import { LAW_AS_OF, type Fine } from '../../facts';

export const number = (value: number): string => value.toLocaleString('en-GB');

export const fine = ({ millionEuro, percent }: Fine): string =>
  `€${number(millionEuro)} million or ${number(percent)}%`;

export const legalBasis = (acts: string): string =>
  `Legal basis: ${acts}. The law is stated as at ${LAW_AS_OF}.`;

/** How far a day is from today. */
export function distance(days: number): string {
  const far = days < 0 ? `${-days} days ago` : `in ${days} days`;
  return ['yesterday', 'today', 'tomorrow'][days + 1] ?? far;
}

/** The line of an address that follows the street. */
export const town = ({ postalCode }: Company): string => `${postalCode} Warsaw, Poland`;

export const postalAddress = (company: Company): string => `${company.street}, ${town(company)}`;

/** What art. 206 of the Commercial Companies Code asks of a website, as far as it is configured. */
export function registryDetails({ court, krs, nip, capital }: Company): string[] {
  return [
    court && `registry court: ${court}`,
    krs && `company number (KRS) ${krs}`,
    nip && `tax number (NIP) ${nip}`,
    capital && `share capital ${capital}`,
  ].filter((detail): detail is string => Boolean(detail));
}
