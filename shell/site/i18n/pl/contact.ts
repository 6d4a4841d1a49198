import { RESPONSE_HOURS } from '#contract/response-times';
import { FIRM } from '../../facts';
import type { FaqEntry, HeroCopy, ItemsCopy, PageSeo } from '../../sections/copy';
import { responsePromises } from './shell';

export const seo = {
  title: 'Kontakt',
  description: `Zadzwoń lub napisz w sprawie audytu, NIS2, RODO, AI Act, szkoleń albo C-UAS. Odpowiadamy w ciągu ${RESPONSE_HOURS.answer} godzin, spotykamy się w Warszawie i online.`,
  keywords: ['kontakt', 'konsultacja cyberbezpieczeństwo', 'wycena audytu', 'Warszawa'],
} satisfies PageSeo;

export const hero = {
  label: 'Kontakt',
  title: 'Porozmawiajmy',
  lead: 'Opisz sprawę w kilku zdaniach albo zadzwoń. Rozmawiamy po polsku i po angielsku.',
} as const satisfies HeroCopy;

export const channels = { phone: 'Telefon', email: 'E-mail', address: 'Adres' };
export const weekendHours = 'W weekendy po wcześniejszym umówieniu';
export const urgentMail = `W pilnych sprawach odpisujemy w ciągu ${FIRM.urgentMailHours} godzin`;
export const formTitle = 'Napisz do nas';
export const formHint =
  'Nie wpisuj haseł ani szczegółów podatności. Uzgodnimy, jak je bezpiecznie przekazać.';

export const promises = {
  id: 'czas-odpowiedzi',
  label: 'Czas odpowiedzi',
  title: 'Kiedy się odezwiemy',
  items: responsePromises,
} as const satisfies ItemsCopy;

export const meetings = {
  id: 'spotkania',
  label: 'Spotkania',
  title: 'Spotkajmy się tam, gdzie Ci wygodnie',
  items: [
    {
      title: 'Online',
      text: 'Wideorozmowa w narzędziu, które dopuszcza Twoja organizacja. Zwykle wystarcza pół godziny.',
    },
    {
      title: 'W Twojej siedzibie',
      text: 'Przyjeżdżamy, gdy trzeba zobaczyć obiekt lub porozmawiać z kilkoma działami. Pracujemy w całej Polsce.',
    },
    {
      title: 'U nas w Warszawie',
      text: 'Zapraszamy po wcześniejszym uzgodnieniu terminu.',
    },
  ],
} as const satisfies ItemsCopy;

export const faq = [
  {
    question: 'Co napisać w pierwszej wiadomości?',
    answer:
      'Czym zajmuje się Twoja organizacja, ile mniej więcej zatrudnia osób i czego potrzebujesz. Jeśli wiąże Cię termin, na przykład kontroli lub przetargu, podaj go od razu.',
  },
  {
    question: 'Od czego zależy cena?',
    answer:
      'Od zakresu prac, liczby lokalizacji i systemów oraz stanu obecnej dokumentacji. Po rozmowie dostajesz pisemną ofertę z ceną i harmonogramem. Samo zapytanie do niczego nie zobowiązuje.',
  },
  {
    question: 'Czy możemy najpierw podpisać umowę o poufności?',
    answer:
      'Tak. Możemy ją zawrzeć, także według Twojego wzoru, zanim przekażesz nam jakiekolwiek informacje o swoich systemach.',
  },
  {
    question: 'Czy pracujecie poza Warszawą?',
    answer:
      'Tak, w całej Polsce, a także z klientami z zagranicy. Wywiady i przegląd dokumentów prowadzimy zdalnie, a na wizje lokalne i testy terenowe przyjeżdżamy.',
  },
] as const satisfies FaqEntry[];
