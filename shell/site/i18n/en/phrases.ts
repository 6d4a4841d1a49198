// Wording that is computed, which the owner therefore does not edit.
import type { Company } from '#contract/company';
import { counted } from '#contract/sentences';
import type { Size } from '../../pages/nis2/self-check/rule';
import { SIZE_CEILINGS } from '../../pages/nis2/self-check/size-ceilings';

/** The language as the other editions offer it in their header. */
export const language = { name: 'English', short: 'EN', locale: 'en_GB' };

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

export const questionsLeft = (unanswered: number): string =>
  `${counted(unanswered, 'question|questions')} to go. Your result will appear here.`;

const { micro, small, medium } = SIZE_CEILINGS;

const moneyBands = (sum: 'turnover' | 'balance'): Record<Size, string> => ({
  micro: `up to ${micro[sum]}`,
  small: `${micro[sum]}.01–${small[sum]}`,
  medium: `${small[sum]}.01–${medium[sum]}`,
  large: `over ${medium[sum]}`,
});

/** The self-check's answers about size. */
export const bands = {
  staff: {
    micro: `up to ${micro.staff - 1}`,
    small: `${micro.staff}–${small.staff - 1}`,
    medium: `${small.staff}–${medium.staff - 1}`,
    large: `${medium.staff}+`,
  },
  turnover: moneyBands('turnover'),
  balance: moneyBands('balance'),
};
