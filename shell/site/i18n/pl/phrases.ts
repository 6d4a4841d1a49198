// Wording that is computed, which the owner therefore does not edit.
import type { Company } from '#contract/company';
import { counted } from '#contract/sentences';
import type { Size } from '../../pages/nis2/self-check/rule';
import { SIZE_CEILINGS } from '../../pages/nis2/self-check/size-ceilings';

/** The language as the other editions offer it in their header. */
export const language = { name: 'Polski', short: 'PL', locale: 'pl_PL' };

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

export const questionsLeft = (unanswered: number): string =>
  `Odpowiedz jeszcze na ${counted(unanswered, 'pytanie|pytania|pytań')}, a wynik pojawi się tutaj.`;

const { micro, small, medium } = SIZE_CEILINGS;

const moneyBands = (sum: 'turnover' | 'balance'): Record<Size, string> => ({
  micro: `do ${micro[sum]}`,
  small: `${micro[sum]},01–${small[sum]}`,
  medium: `${small[sum]},01–${medium[sum]}`,
  large: `ponad ${medium[sum]}`,
});

/** The self-check's answers about size. */
export const bands = {
  staff: {
    micro: `do ${micro.staff - 1}`,
    small: `${micro.staff}–${small.staff - 1}`,
    medium: `${small.staff}–${medium.staff - 1}`,
    large: `od ${medium.staff}`,
  },
  turnover: moneyBands('turnover'),
  balance: moneyBands('balance'),
};
