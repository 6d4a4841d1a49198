// Passages that more than one legal page states. The owner edits each once, so they cannot disagree.

export const LABELS = {
  updated: 'Ostatnia aktualizacja:',
  print: 'Drukuj lub zapisz PDF',
  contents: 'Spis treści',
};

export const CONTACT_CHANNELS = {
  entries: {
    email: 'e-mail: [{company.email}](mailto:{company.email})',
    phone: 'telefon: [{company.phone}](tel:{company.dial})',
    post: 'poczta: {company.name}, {company.address}',
  },
};

export const RIGHTS_INTRO = 'Na zasadach określonych w RODO masz prawo do:';

export const RIGHTS = {
  entries: {
    access: '**dostępu** do swoich danych i otrzymania ich kopii (art. 15);',
    rectification: '**sprostowania** danych (art. 16);',
    erasure: '**usunięcia** danych (art. 17);',
    restriction: '**ograniczenia** przetwarzania (art. 18);',
    dataPortability: '**przeniesienia** danych (art. 20);',
    withdrawConsent:
      '**wycofania zgody** w dowolnej chwili, co nie wpływa na zgodność z prawem wcześniejszego przetwarzania (art. 7 ust. 3).',
  },
};

export const OBJECTION = {
  callout:
    '**Masz prawo sprzeciwu.** Jeśli przetwarzamy dane na podstawie prawnie uzasadnionego interesu, możesz w każdej chwili sprzeciwić się temu z przyczyn związanych z Twoją szczególną sytuacją (art. 21 RODO).',
};

export const REQUEST_DEADLINE =
  'Odpowiadamy w ciągu {legal.requestDays} {dnia|dni}, nie później niż w ciągu miesiąca od otrzymania żądania. W sprawie skomplikowanej termin może wydłużyć się o dwa miesiące, o czym uprzedzimy w pierwszym miesiącu (art. 12 ust. 3 RODO). Możemy poprosić o potwierdzenie tożsamości.';

export const COMPLAINT =
  'Jeśli uważasz, że przetwarzamy dane niezgodnie z prawem, możesz wnieść skargę do Prezesa Urzędu Ochrony Danych Osobowych (art. 77 RODO): ul. Stanisława Moniuszki 1A, 00-014 Warszawa, [uodo.gov.pl](https://uodo.gov.pl/).';

export const NO_PROFILING =
  'Nie profilujemy Cię i nie podejmujemy wobec Ciebie decyzji opartych wyłącznie na zautomatyzowanym przetwarzaniu (art. 22 RODO). Filtr spamu może skierować wiadomość do kwarantanny, ale jej nie odrzuca: pracownik może ją przejrzeć i przywrócić.';

/** A page shows the sentences that fit where the site and its mail are hosted. */
export const TRANSFERS = {
  transfers: {
    siteHosting: '{hosting.site}',
    mailHosting: '{hosting.mail}',
    bothInUsa:
      'Dane mogą trafić poza [[EOG]], do Stanów Zjednoczonych, za pośrednictwem dostawcy poczty elektronicznej i dostawcy hostingu.',
    siteInUsa:
      'Dane mogą trafić poza [[EOG]], do Stanów Zjednoczonych, za pośrednictwem dostawcy hostingu.',
    mailInUsa:
      'Dane mogą trafić poza [[EOG]], do Stanów Zjednoczonych, za pośrednictwem dostawcy poczty elektronicznej.',
    safeguards:
      'Podstawą jest decyzja Komisji Europejskiej (UE) 2023/1795, jeśli dostawca ma certyfikat programu Data Privacy Framework, a w pozostałych przypadkach standardowe klauzule umowne. Na Twoją prośbę udostępnimy kopię zastosowanych zabezpieczeń.',
    noneInUsa:
      'Serwis i pocztę utrzymujemy na terenie [[EOG]]. Nasi dostawcy hostingu i poczty nie przekazują danych do państw trzecich.',
  },
};
