import { RESPONSE_HOURS } from '../../../../api/contract/response-times';
import type { PageSeo } from '../../page';
import type {
  EnquiryCopy,
  HeroCopy,
  ItemsCopy,
  KeyFactsCopy,
  Link,
  TableCopy,
} from '../../sections/copy';
import { legalBasis } from '../../sections/legal-basis';

export const seo: PageSeo = {
  title: 'C-UAS: testy i doradztwo antydronowe',
  description:
    'Wizje lokalne, analiza widma radiowego, testy terenowe i audyt prawny systemów antydronowych. Sprawdź, co wykrywa Twój system i kto może zagłuszać drony.',
  keywords: [
    'C-UAS',
    'systemy antydronowe',
    'wykrywanie dronów',
    'testy zagłuszaczy',
    'infrastruktura krytyczna',
  ],
};

export const hero: HeroCopy = {
  label: 'Ochrona przed dronami',
  title: 'System antydronowy sprawdzony na Twoim terenie',
  lead: 'Zasięg z katalogu nie uwzględnia Twoich hal, drzew i zakłóceń. Mierzymy, co system [[C-UAS]] naprawdę wykrywa, i ustalamy, jak wolno Ci zareagować.',
  actions: [
    { label: 'Poproś o wycenę', href: '#formularz' },
    { label: 'Kto może zagłuszać drony', href: '#prawo' },
  ],
};

export const keyFacts: KeyFactsCopy = {
  audience:
    'Zarządców obiektów, którzy planują zakup systemu, odbierają go lub chcą sprawdzić już działający.',
  outcome: 'Mapę pokrycia, raport z testów, ocenę prawną i procedurę dla ochrony.',
  duration:
    'Zwykle 4-8 tygodni, w tym kilka dni w terenie. Termin zależy od pogody i wymaganych zgód.',
};

export const areas: ItemsCopy = {
  id: 'zastosowania',
  label: 'Obszary zastosowań',
  title: 'Gdzie dron staje się zagrożeniem',
  intro: 'Może obserwować, przenosić ładunek albo samą obecnością wstrzymać pracę obiektu.',
  items: [
    {
      title: 'Infrastruktura krytyczna',
      text: 'Elektrownie, stacje elektroenergetyczne, bazy paliw i ujęcia wody.',
    },
    {
      title: 'Lotniska i porty',
      text: 'Miejsca, w których jeden lot potrafi zatrzymać cały ruch.',
    },
    { title: 'Zakłady przemysłowe', text: 'Instalacje chemiczne, magazyny i ośrodki badawcze.' },
    { title: 'Obiekty państwowe', text: 'Urzędy, jednostki wojskowe i zakłady karne.' },
    {
      title: 'Imprezy masowe',
      text: 'Mecze, koncerty i inne wydarzenia wymagające czasowej ochrony.',
    },
    { title: 'Centra danych', text: 'Chłodzenie, zasilanie i anteny odsłonięte od góry.' },
  ],
};

export const scope: ItemsCopy = {
  id: 'zakres',
  label: 'Zakres usług',
  title: 'Od wizji lokalnej po szkolenie ochrony',
  intro:
    'Każdą usługę możesz zamówić osobno. Przed zakupem sprzętu radzimy zacząć od pierwszych trzech.',
  items: [
    {
      title: 'Wizje lokalne',
      text: 'Wyznaczamy prawdopodobne kierunki nalotu, martwe pola i miejsca na czujniki.',
    },
    {
      title: 'Analiza widma radiowego',
      text: 'Mierzymy tło elektromagnetyczne i szukamy źródeł fałszywych alarmów.',
    },
    {
      title: 'Audyt prawny',
      text: 'Ustalamy, jakich środków wolno Ci użyć i jakie zgody są do tego potrzebne.',
    },
    {
      title: 'Dokumentacja techniczna',
      text: 'Piszemy koncepcję ochrony, wymagania do przetargu i kryteria odbioru.',
    },
    {
      title: 'Badania łączności',
      text: 'Badamy łącza sterowania dronów oraz wpływ systemu na łączność w obiekcie.',
    },
    {
      title: 'Testy terenowe',
      text: 'Wykonujemy loty według scenariuszy, na różnych wysokościach i trasach.',
    },
    {
      title: 'Testy zagłuszaczy',
      text: 'Sprawdzamy zasięg i skutki uboczne, wyłącznie z uprawnionym podmiotem i po uzyskaniu zgód.',
    },
    {
      title: 'Szkolenia kryzysowe',
      text: 'Ćwiczymy z ochroną reakcję na alarm: od oceny sytuacji po powiadomienie służb.',
    },
  ],
};

export const jamming: ItemsCopy = {
  id: 'prawo',
  label: 'Prawo',
  title: 'Kto może zagłuszać drony',
  intro:
    'Zniszczyć, unieruchomić lub przejąć drona wolno tylko w przypadkach wskazanych w ustawie, na przykład gdy zagraża życiu albo chronionemu obiektowi.',
  note: legalBasis(
    'art. 156ze Prawa lotniczego, art. 6zj ustawy o zarządzaniu kryzysowym oraz art. 138 i 447 Prawa komunikacji elektronicznej',
  ),
  items: [
    {
      title: 'Służby i formacje',
      tag: 'Tak, w ustawowych przypadkach',
      text: 'Zależnie od sytuacji uprawnienia mają między innymi Policja, Straż Graniczna, Służba Ochrony Państwa, wojsko, służby ochrony lotnisk i pracownicy [[SUFO]].',
    },
    {
      title: 'Operatorzy infrastruktury krytycznej',
      tag: 'Tak, pod warunkami',
      text: 'Od 2026-07-04 mogą w tych samych przypadkach zdecydować o użyciu zagłuszaczy na czas działań swojej formacji ochronnej. Sprzęt i każde użycie zgłaszają ministrowi właściwemu do spraw wewnętrznych, Prezesowi [[UKE]] i wojskowemu organowi zarządzania częstotliwościami.',
    },
    {
      title: 'Pozostałe firmy i osoby',
      tag: 'Nie',
      text: 'Nie mają takich uprawnień. Dotyczy to także firm doradczych, w tym naszej. Nadawanie bez wymaganego pozwolenia radiowego jest karalne. Pozostaje wykrywanie, dokumentowanie zdarzeń i wezwanie służb.',
    },
  ],
};

export const tests: TableCopy = {
  id: 'testy',
  label: 'Pomiary',
  title: 'Testy skuteczności i raportowanie',
  intro:
    'Zapis lotu porównujemy z tym, co pokazał system. Raport zawiera wyniki, warunki pomiaru, mapę martwych pól i zalecenia. Scenariusze opieramy na dokumencie CWA 18150:2024, który obejmuje wykrywanie, śledzenie i identyfikację, ale nie neutralizację.',
  table: {
    head: ['Miara', 'Co sprawdzamy'],
    rows: [
      ['Zasięg wykrycia', 'Z jakiej odległości system zauważa drona z każdego kierunku.'],
      ['Ciągłość śledzenia', 'Czy nie gubi celu za budynkiem lub nisko nad ziemią.'],
      ['Trafność identyfikacji', 'Czy odróżnia drona od ptaka, a własną maszynę od obcej.'],
      ['Fałszywe alarmy', 'Ile razy na dobę niepotrzebnie wzywa ochronę.'],
      ['Czas reakcji', 'Ile sekund mija od wykrycia do decyzji operatora.'],
    ],
  },
};

export const contactLink: Link = { label: 'Porozmawiaj z nami o testach', href: '/kontakt' };

export const enquiry: EnquiryCopy = {
  title: 'Poproś o wycenę',
  intro: `Skontaktujemy się w ciągu ${RESPONSE_HOURS.answer} godzin. Podaj rodzaj obiektu i etap projektu, bez szczegółów jego ochrony.`,
};
