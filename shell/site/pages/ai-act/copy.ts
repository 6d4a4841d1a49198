import type { Deadline } from '../../sections/deadlines';
import type { PageSeo } from '../../page';
import type {
  EnquiryCopy,
  HeroCopy,
  ItemsCopy,
  KeyFactsCopy,
  SectionCopy,
  TableCopy,
} from '../../sections/copy';
import { legalBasis } from '../../sections/legal-basis';

export const seo: PageSeo = {
  title: 'Zgodność z AI Act',
  description:
    'Klasyfikacja ryzyka systemów AI, system zarządzania jakością, dokumentacja techniczna i szkolenia. Aktualne terminy AI Act po zmianach z 2026 r.',
  keywords: [
    'AI Act',
    'akt w sprawie sztucznej inteligencji',
    'systemy wysokiego ryzyka',
    'zgodność AI',
  ],
};

export const hero: HeroCopy = {
  label: 'Zgodność z AI Act',
  title: 'AI Act: o obowiązkach decyduje zastosowanie',
  lead: 'Ten sam model może poprawiać pisma albo oceniać kandydatów do pracy. Ustalimy, do której klasy ryzyka należą Twoje systemy i co z tego wynika.',
  actions: [
    { label: 'Zapytaj o ocenę ryzyka', href: '#formularz' },
    { label: 'Zobacz terminy', href: '#terminy' },
  ],
};

export const keyFacts: KeyFactsCopy = {
  audience: 'Dostawców systemów AI i podmiotów, które stosują je w swojej działalności.',
  outcome: 'Rejestr systemów z klasą ryzyka, plan dostosowania i wymaganą dokumentację.',
  duration:
    'Klasyfikacja trwa zwykle 2-4 tygodnie, dostosowanie systemu wysokiego ryzyka 4-8 miesięcy.',
};

export const riskClasses: TableCopy = {
  id: 'klasy-ryzyka',
  label: 'Klasyfikacja',
  title: 'Cztery klasy ryzyka',
  intro:
    'Rozporządzenie ocenia zastosowanie, a nie technologię. W Polsce jego przestrzeganie nadzoruje Komisja Rozwoju i Bezpieczeństwa Sztucznej Inteligencji.',
  note: legalBasis(
    'rozporządzenie (UE) 2024/1689 oraz ustawa z 2026-07-03 o systemach sztucznej inteligencji (Dz.U. 2026 poz. 1003)',
  ),
  table: {
    head: ['Klasa', 'Przykłady', 'Skutek'],
    rows: [
      [
        'Praktyki zakazane',
        'Szkodliwa manipulacja, punktowa ocena obywateli, rozpoznawanie emocji w pracy i szkole.',
        'Takich systemów nie wolno oferować ani używać (art. 5).',
      ],
      [
        'Wysokie ryzyko',
        'Rekrutacja, ocena zdolności kredytowej, biometria, edukacja, infrastruktura krytyczna.',
        'System musi spełnić wymagania opisane niżej (art. 6, załączniki I i III).',
      ],
      [
        'Ograniczone ryzyko',
        'Wirtualni asystenci, generatory tekstu, obrazu i głosu.',
        'Trzeba uprzedzać o kontakcie z AI i oznaczać treści syntetyczne (art. 50).',
      ],
      [
        'Minimalne ryzyko',
        'Filtry spamu, prognozy zapasów, korekta pisowni.',
        'Z tą klasą nie wiążą się dodatkowe obowiązki.',
      ],
    ],
  },
};

export const services: ItemsCopy = {
  id: 'uslugi',
  label: 'Usługi',
  title: 'W czym pomagamy',
  intro: 'Zaczynamy od spisu narzędzi, także tych, po które pracownicy sięgnęli na własną rękę.',
  items: [
    {
      title: 'Ocena ryzyka',
      text: 'Dla każdego systemu ustalamy klasę ryzyka i Twoją rolę: dostawcy albo podmiotu stosującego. Dostajesz rejestr z uzasadnieniem.',
    },
    {
      title: 'System zarządzania jakością',
      text: 'Opracowujemy zasady projektowania, testowania i wprowadzania zmian, których art. 17 wymaga od dostawców systemów wysokiego ryzyka.',
    },
    {
      title: 'Dokumentacja techniczna',
      text: 'Razem z Twoimi inżynierami opisujemy przeznaczenie systemu, dane, wyniki testów i znane ograniczenia.',
    },
    {
      title: 'Szkolenia',
      text: 'Rozwijamy kompetencje personelu w zakresie AI (art. 4): co wolno wpisać do narzędzia i jak sprawdzać jego odpowiedzi.',
    },
  ],
};

export const calendar: SectionCopy = {
  id: 'terminy',
  label: 'Kalendarz',
  title: 'Kluczowe daty',
  intro:
    'W lipcu 2026 r. Unia przesunęła terminy dla systemów wysokiego ryzyka. Starsze opracowania podają dla nich nieaktualne daty.',
  note: legalBasis('art. 111 i 113 AI Act w brzmieniu nadanym rozporządzeniem (UE) 2026/1744'),
};

export const deadlines: Deadline[] = [
  { date: '2025-02-02', text: 'Zakazy z art. 5 i przepisy o kompetencjach w zakresie AI.' },
  { date: '2025-08-02', text: 'Obowiązki dostawców modeli ogólnego przeznaczenia, nadzór i kary.' },
  { date: '2026-08-02', text: 'Ogólne stosowanie rozporządzenia, w tym zasad przejrzystości.' },
  {
    date: '2026-12-02',
    text: 'Dwa nowe zakazy w art. 5. Obowiązek oznaczania treści obejmuje także starsze generatory.',
  },
  {
    date: '2027-08-02',
    text: 'Dostosowanie modeli ogólnego przeznaczenia wprowadzonych do obrotu przed 2025-08-02.',
  },
  { date: '2027-12-02', text: 'Wymagania dla systemów wysokiego ryzyka z załącznika III.' },
  { date: '2028-08-02', text: 'Wymagania dla AI wysokiego ryzyka w produktach z załącznika I.' },
];

export const requirements: ItemsCopy = {
  id: 'wymagania',
  label: 'Wysokie ryzyko',
  title: 'Pięć wymagań dla systemów wysokiego ryzyka',
  intro: 'Wymagania z siedmiu artykułów rozporządzenia (art. 9-15) ujęliśmy w pięć grup.',
  items: [
    {
      title: 'Zarządzanie ryzykiem',
      tag: 'art. 9',
      text: 'Rozpoznawanie i ograniczanie zagrożeń przez cały cykl życia systemu.',
    },
    {
      title: 'Jakość i pochodzenie danych',
      tag: 'art. 10',
      text: 'Reprezentatywne zbiory danych, sprawdzone pod kątem błędów i stronniczości.',
    },
    {
      title: 'Dokumentacja i rejestry',
      tag: 'art. 11-12',
      text: 'Opis techniczny i zapis zdarzeń, który pozwala odtworzyć działanie systemu.',
    },
    {
      title: 'Przejrzystość i nadzór',
      tag: 'art. 13-14',
      text: 'Zrozumiała instrukcja oraz człowiek, który może zatrzymać system.',
    },
    {
      title: 'Dokładność i odporność',
      tag: 'art. 15',
      text: 'Zmierzona skuteczność, odporność na błędy i ochrona przed atakami.',
    },
  ],
};

export const enquiry: EnquiryCopy = {
  title: 'Ustalmy klasę Twoich systemów',
  intro: 'Napisz, do czego używasz AI i czy budujesz własne systemy, czy kupujesz gotowe.',
};
