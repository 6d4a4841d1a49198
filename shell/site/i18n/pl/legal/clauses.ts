// Passages that more than one legal page states, so that they cannot disagree.
import { phoneHref, type Company } from '#contract/company';
import { COMMITMENTS } from '#shell/site/facts';
import type { Block } from '#shell/site/legal/document';
import { postalAddress, registryDetails } from '../phrases';

export function identify(company: Company): string {
  const details = [postalAddress(company), ...registryDetails(company)].join(', ');
  return `**${company.name}** (${details})`;
}

export function mailLink({ email }: Company): string {
  return `[${email}](mailto:${email})`;
}

export function contactChannels(company: Company): [string, string, string] {
  return [
    `e-mail: ${mailLink(company)}`,
    `telefon: [${company.phone}](${phoneHref(company.phone)})`,
    `poczta: ${company.name}, ${postalAddress(company)}`,
  ];
}

export const RIGHTS = [
  'Na zasadach określonych w RODO masz prawo do:',
  [
    '**dostępu** do swoich danych i otrzymania ich kopii (art. 15);',
    '**sprostowania** danych (art. 16);',
    '**usunięcia** danych (art. 17);',
    '**ograniczenia** przetwarzania (art. 18);',
    '**przeniesienia** danych (art. 20);',
    '**wycofania zgody** w dowolnej chwili, co nie wpływa na zgodność z prawem wcześniejszego przetwarzania (art. 7 ust. 3).',
  ],
] as const satisfies Block[];

export const OBJECTION = {
  callout:
    '**Masz prawo sprzeciwu.** Jeśli przetwarzamy dane na podstawie prawnie uzasadnionego interesu, możesz w każdej chwili sprzeciwić się temu z przyczyn związanych z Twoją szczególną sytuacją (art. 21 RODO).',
} as const satisfies Block;

export const REQUEST_DEADLINE = `Odpowiadamy w ciągu ${COMMITMENTS.requestDays} dni, nie później niż w ciągu miesiąca od otrzymania żądania. W sprawie skomplikowanej termin może wydłużyć się o dwa miesiące, o czym uprzedzimy w pierwszym miesiącu (art. 12 ust. 3 RODO). Możemy poprosić o potwierdzenie tożsamości.`;

export const COMPLAINT =
  'Jeśli uważasz, że przetwarzamy dane niezgodnie z prawem, możesz wnieść skargę do Prezesa Urzędu Ochrony Danych Osobowych (art. 77 RODO): ul. Stanisława Moniuszki 1A, 00-014 Warszawa, [uodo.gov.pl](https://uodo.gov.pl/).';

export const TRANSFERS = [
  'Dane mogą trafić poza [[EOG]], do Stanów Zjednoczonych, za pośrednictwem dostawcy poczty elektronicznej i dostawcy hostingu.',
  'Podstawą jest decyzja Komisji Europejskiej (UE) 2023/1795, jeśli dostawca ma certyfikat programu Data Privacy Framework, a w pozostałych przypadkach standardowe klauzule umowne. Na Twoją prośbę udostępnimy kopię zastosowanych zabezpieczeń.',
] as const satisfies Block[];

export const NO_PROFILING =
  'Nie profilujemy Cię i nie podejmujemy wobec Ciebie decyzji opartych wyłącznie na zautomatyzowanym przetwarzaniu (art. 22 RODO). Filtr spamu może skierować wiadomość do kwarantanny, ale jej nie odrzuca: pracownik może ją przejrzeć i przywrócić.';

export const NO_TRACKING =
  'Nie używamy skryptów analitycznych, marketingowych ani śledzących zachowanie, ani też wtyczek serwisów społecznościowych. Strona nie pobiera niczego z cudzych serwerów.';
