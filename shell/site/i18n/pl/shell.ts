// The words around every page, and those of the sections that pages share.

export const shell = {
  country: 'Polska',
  tagline: 'Cyberbezpieczeństwo · Zgodność z przepisami · Ochrona przed dronami',
  phoneHours: 'Poniedziałek–piątek, {firm.phoneHours}',
  services: 'Usługi',
  header: {
    skip: 'Przejdź do treści',
    menu: 'Menu',
    navigation: 'Nawigacja główna',
    breadcrumb: 'Ścieżka nawigacji',
    call: 'Zadzwoń',
    action: 'Umów rozmowę',
  },
  theme: {
    toggle: 'Ciemny motyw',
    notKeptTitle: 'Motyw zmieniony na czas tej wizyty',
    notKeptText:
      'Nie zostanie zapamiętany bez zgody na cookies funkcjonalne. Wyrazisz ją w ustawieniach cookies.',
  },
  footer: {
    about: 'Cyberbezpieczeństwo, zgodność z ustawą o [[KSC]] i ochrona przed dronami.',
    firm: 'Firma',
    legal: 'Informacje prawne',
    contact: 'Kontakt',
    cookieSettings: 'Ustawienia cookies',
    settingsUnavailable:
      'Ustawienia jeszcze się nie wczytały. Jeśli to się przedłuża, odśwież stronę.',
  },
  keyFacts: {
    audience: 'Kogo dotyczy',
    outcome: 'Co otrzymujesz',
    duration: 'Ile to trwa',
  },
  nextStep: 'Następny krok',
  nextDeadline: 'Najbliższy termin',
  toForm: 'Napisz do nas',
  responsePromises: {
    confirmation: {
      title: 'do {response.confirmation} {godziny|godzin}',
      text: 'Potwierdzenie otrzymania wiadomości',
    },
    answer: {
      title: 'do {response.answer} {godziny|godzin}',
      text: 'Szczegółowa odpowiedź konsultanta',
    },
    meeting: {
      title: 'do {response.meeting} {godziny|godzin}',
      text: 'Propozycja terminu spotkania',
    },
  },
};
