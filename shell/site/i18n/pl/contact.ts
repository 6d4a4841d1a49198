import { FAQ_HEADING } from './common';

export const contact = {
  seo: {
    title: 'Kontakt',
    description:
      'Zadzwoń lub napisz w sprawie audytu, NIS2, RODO, AI Act, szkoleń albo C-UAS. Odpowiadamy w ciągu {response.answer} {godziny|godzin}, spotykamy się w Warszawie i online.',
    keywords: 'kontakt, konsultacja cyberbezpieczeństwo, wycena audytu, Warszawa',
  },
  hero: {
    label: 'Kontakt',
    title: 'Porozmawiajmy',
    lead: 'Opisz sprawę w kilku zdaniach albo zadzwoń, a podpowiemy, od czego zacząć. Rozmawiamy po polsku i po angielsku.',
  },
  channels: {
    phone: 'Telefon',
    email: 'E-mail',
    address: 'Adres',
    weekendHours: 'W weekendy po wcześniejszym umówieniu',
    urgentMail: 'W pilnych sprawach odpisujemy w ciągu {firm.urgentMailHours} {godziny|godzin}',
  },
  form: {
    title: 'Napisz do nas',
    intro: 'Nie wpisuj haseł ani szczegółów podatności. Uzgodnimy, jak je bezpiecznie przekazać.',
  },
  promises: {
    id: 'czas-odpowiedzi',
    label: 'Czas odpowiedzi',
    title: 'Kiedy się odezwiemy',
  },
  meetings: {
    id: 'spotkania',
    label: 'Spotkania',
    title: 'Spotkajmy się tam, gdzie Ci wygodnie',
    items: {
      online: {
        title: 'Online',
        text: 'Wideorozmowa w narzędziu, które dopuszcza Twoja organizacja. Zwykle wystarcza pół godziny.',
      },
      premises: {
        title: 'W Twojej siedzibie',
        text: 'Przyjeżdżamy, gdy trzeba zobaczyć obiekt lub porozmawiać z kilkoma działami. Pracujemy w całej Polsce.',
      },
      warsawOffice: {
        title: 'U nas w Warszawie',
        text: 'Zapraszamy po wcześniejszym uzgodnieniu terminu.',
      },
    },
  },
  faq: {
    ...FAQ_HEADING,
    questions: {
      firstMessage: {
        question: 'Co napisać w pierwszej wiadomości?',
        answer:
          'Czym zajmuje się Twoja organizacja, ile mniej więcej zatrudnia osób i czego potrzebujesz. Jeśli wiąże Cię termin, na przykład kontroli lub przetargu, podaj go od razu.',
      },
      price: {
        question: 'Od czego zależy cena?',
        answer:
          'Od zakresu prac, liczby lokalizacji i systemów oraz stanu obecnej dokumentacji. Po rozmowie dostajesz pisemną ofertę z ceną i harmonogramem. Samo zapytanie do niczego nie zobowiązuje.',
      },
      confidentiality: {
        question: 'Czy możemy najpierw podpisać umowę o poufności?',
        answer:
          'Tak. Możemy ją zawrzeć, także według Twojego wzoru, zanim przekażesz nam jakiekolwiek informacje o swoich systemach.',
      },
      outsideWarsaw: {
        question: 'Czy pracujecie poza Warszawą?',
        answer:
          'Tak, w całej Polsce, a także z klientami z zagranicy. Wywiady i przegląd dokumentów prowadzimy zdalnie, a na wizje lokalne i testy terenowe przyjeżdżamy.',
      },
    },
  },
};
