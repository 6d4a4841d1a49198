import { routes } from './routes';

export const home = {
  seo: {
    title: 'Cyberbezpieczeństwo, NIS2, RODO i C-UAS',
    description:
      'Audyty bezpieczeństwa, wdrożenia NIS2, RODO i AI Act, szkolenia oraz testy systemów antydronowych dla firm i instytucji publicznych.',
    keywords: 'cyberbezpieczeństwo, audyt bezpieczeństwa, NIS2, RODO, AI Act, C-UAS',
  },
  hero: {
    label: 'Cyberbezpieczeństwo i zgodność',
    title: 'Dobra obrona zaczyna się od planu.',
    lead: 'Sprawdzamy zabezpieczenia, pomagamy spełnić wymogi prawa i testujemy ochronę przed dronami. Dla administracji, infrastruktury krytycznej i firm, których nie stać na przestój.',
    actions: {
      arrangeCall: { label: 'Umów rozmowę', href: routes.contact.path },
      selfCheck: { label: 'Sprawdź, czy dotyczy Cię NIS2', href: `${routes.nis2.path}#test` },
    },
  },
  drawing: {
    description: 'Twierdza o sześciu bastionach, podpisanych nazwami naszych usług.',
    caption: 'W twierdzy każdy bastion osłania sąsiedni. Tak samo planujemy ochronę organizacji.',
  },
  regulations: {
    nis2: {
      name: 'NIS2',
      href: routes.nis2.path,
      text: 'Ustalimy, czy podlegasz ustawie, i przygotujemy Cię do jej wymagań.',
    },
    gdpr: {
      name: 'RODO',
      href: routes.rodo.path,
      text: 'Uporządkujemy dane, umowy i procedury tak, by dało się wykazać zgodność.',
    },
    aiAct: {
      name: 'AI Act',
      href: routes.aiAct.path,
      text: 'Przypiszemy Twoje systemy AI do klas ryzyka i wskażemy obowiązki.',
    },
  },
  audits: {
    id: 'audyty',
    label: 'Audyty',
    title: 'Najpierw sprawdzamy, jak jest naprawdę',
    intro:
      'Każdy audyt kończy się raportem z oceną ryzyka i rekomendacjami ułożonymi w kolejności, w jakiej warto je wdrażać.',
    link: { label: 'Audyty i testy penetracyjne', href: routes.audits.path },
    items: {
      informationSecurity: {
        title: 'Bezpieczeństwo informacji',
        tag: 'ISO 27001',
        text: 'Czy zabezpieczenia odpowiadają ryzyku i działają tak, jak je opisano.',
      },
      businessContinuity: {
        title: 'Ciągłość działania',
        tag: 'ISO 22301',
        text: 'Jak szybko odtworzysz najważniejsze usługi po awarii lub ataku.',
      },
      dataProtection: {
        title: 'Ochrona danych',
        tag: 'RODO',
        text: 'Jakie dane przetwarzasz, na jakiej podstawie i kto ma do nich dostęp.',
      },
      nis2Compliance: {
        title: 'Zgodność z NIS2',
        tag: 'Ustawa o KSC',
        text: 'Czego brakuje do spełnienia obowiązków podmiotu kluczowego lub ważnego.',
      },
      preAccreditation: {
        title: 'Audyt przedakredytacyjny',
        text: 'Próba generalna przed oceną zewnętrzną, gdy jest jeszcze czas na poprawki.',
      },
      emergencyScenarios: {
        title: 'Scenariusze awaryjne',
        text: 'Czy plan zadziała, gdy zabraknie prądu, łączności albo kluczowej osoby.',
      },
    },
  },
  training: {
    id: 'szkolenia',
    label: 'Szkolenia',
    title: 'Uczymy na sytuacjach z Twojej pracy',
    intro:
      'Szkolenia eksperckie prowadzimy u Ciebie lub online, osobno dla każdej grupy odbiorców.',
    link: { label: 'Programy szkoleń', href: routes.training.path },
    items: {
      staff: {
        title: 'Dla pracowników',
        text: 'Jak chronić hasła, rozpoznać wyłudzenie i zgłosić podejrzaną wiadomość.',
      },
      management: {
        title: 'Dla kierownictwa i IT',
        text: 'Obowiązki prawne, decyzje w pierwszych godzinach incydentu, bezpieczna konfiguracja.',
      },
      deepfakeDetection: {
        title: 'Wykrywanie deepfake',
        text: 'Jak sprawdzić, czy głos w słuchawce i twarz na ekranie są prawdziwe.',
      },
    },
  },
  advice: {
    id: 'doradztwo',
    label: 'Doradztwo i dokumentacja',
    title: 'Dokumenty, z których da się korzystać',
    intro:
      'Piszemy je z ludźmi, którzy będą je stosować. Każda procedura mówi, kto, co i w jakim czasie ma zrobić.',
    link: { label: 'Jak pracujemy', href: routes.about.path },
    items: {
      policiesProcedures: {
        title: 'Polityki i procedury',
        text: 'Dokumentacja [[SZBI]] i ochrony danych, dopasowana do wielkości organizacji.',
      },
      riskAssessments: {
        title: 'Analizy ryzyka',
        text: 'Rejestr ryzyk z właścicielami i planem postępowania, gotowy do zatwierdzenia.',
      },
      documentWorkflow: {
        title: 'Obieg dokumentów',
        text: 'Przygotowanie urzędu do [[EZD]]: procesy, role i zasady pracy bez papieru.',
      },
      filePlans: {
        title: 'Wykaz akt',
        text: 'Opracowanie lub aktualizacja [[JRWA]] wraz z kategoriami archiwalnymi.',
      },
    },
  },
  drones: {
    id: 'c-uas',
    label: 'C-UAS',
    title: 'Ogrodzenie nie zatrzyma drona',
    intro: 'Pomagamy wybrać system [[C-UAS]], sprawdzić go w terenie i używać w granicach prawa.',
    link: { label: 'Ochrona przed dronami', href: routes.drones.path },
    items: {
      assessment: {
        title: 'Rozpoznanie',
        text: 'Wizja lokalna, analiza widma radiowego i badania łączności.',
      },
      requirements: {
        title: 'Wymagania',
        text: 'Dokumentacja techniczna oraz audyt prawny planowanych działań.',
      },
      trials: { title: 'Próby', text: 'Testy terenowe, testy zagłuszaczy i pomiar skuteczności.' },
      readiness: {
        title: 'Gotowość',
        text: 'Raport z wynikami i szkolenie kryzysowe dla ochrony obiektu.',
      },
    },
  },
  contact: {
    id: 'kontakt',
    label: 'Kontakt',
    title: 'Opowiedz nam, co chcesz chronić',
    intro: 'Wystarczy kilka zdań. Dopytamy o resztę i zaproponujemy zakres prac.',
    buttons: { write: 'Napisz do nas', call: 'Zadzwoń:' },
  },
};
