import type { PageSeo } from '../../page';
import type {
  EnquiryCopy,
  HeroCopy,
  ItemsCopy,
  KeyFactsCopy,
  TableCopy,
} from '../../sections/copy';
import { legalBasis } from '../../sections/legal-basis';

export const seo: PageSeo = {
  title: 'Audyty bezpieczeństwa IT i testy penetracyjne',
  description:
    'Audyty infrastruktury i aplikacji webowych, testy penetracyjne, przegląd kodu i ocena zgodności. Raport z oceną ryzyka, dowodami i planem naprawy.',
  keywords: [
    'audyt bezpieczeństwa IT',
    'testy penetracyjne',
    'ocena podatności',
    'ISO 27001',
    'OWASP',
  ],
};

export const hero: HeroCopy = {
  label: 'Audyty bezpieczeństwa IT',
  title: 'Znajdź słabe punkty, zanim zrobi to ktoś inny',
  lead: 'Badamy sieci, aplikacje i procedury. Każde ustalenie popieramy dowodem, oceniamy jego wagę i piszemy, jak usunąć przyczynę.',
  actions: [
    { label: 'Zapytaj o audyt', href: '#formularz' },
    { label: 'Zobacz metodykę', href: '#metodyka' },
  ],
};

export const keyFacts: KeyFactsCopy = {
  audience:
    'Organizacji przed uruchomieniem systemu, certyfikacją lub kontrolą, a także po incydencie.',
  outcome:
    'Raport z oceną ryzyka i rekomendacjami, streszczenie dla zarządu oraz ponowny test poprawek.',
  duration: 'Zwykle 2-6 tygodni od uzgodnienia zakresu do przekazania raportu.',
};

export const types: TableCopy = {
  id: 'rodzaje',
  label: 'Rodzaje audytów',
  title: 'Wybierz audyt według pytania, na które ma odpowiedzieć',
  intro: 'Rodzaje można łączyć. Jeśli to Twój pierwszy audyt, radzimy zacząć od infrastruktury.',
  table: {
    head: ['Audyt', 'Pytanie', 'Zakres'],
    rows: [
      [
        'Audyt infrastruktury',
        'Czy nasze systemy są bezpiecznie skonfigurowane?',
        'Sieć, serwery, chmura, konta uprzywilejowane i kopie zapasowe.',
      ],
      [
        'Audyt aplikacji webowych',
        'Czy użytkownik może zobaczyć cudze dane?',
        'Logowanie, uprawnienia, interfejsy API i logika biznesowa.',
      ],
      [
        'Testy penetracyjne',
        'Jak daleko zajdzie zdeterminowany napastnik?',
        'Kontrolowany atak z internetu lub z sieci wewnętrznej.',
      ],
      [
        'Audyt zgodności',
        'Czy przejdziemy kontrolę albo certyfikację?',
        'Zgodność dokumentów i praktyki z ISO 27001, ISO 22301, [[KSC]], [[KRI]] lub RODO.',
      ],
    ],
  },
};

export const services: ItemsCopy = {
  id: 'uslugi',
  label: 'Usługi',
  title: 'Cztery sposoby badania',
  intro:
    'Narzędzia automatyczne przyspieszają pracę, ale o tym, co trafia do raportu, decyduje audytor.',
  items: [
    {
      title: 'Ocena podatności',
      text: 'Skanujemy systemy w poszukiwaniu znanych luk i błędów konfiguracji. Wyniki sprawdzamy ręcznie, żeby Twój zespół nie tracił czasu na fałszywe alarmy.',
    },
    {
      title: 'Testy penetracyjne',
      text: 'Łączymy pojedyncze słabości w ścieżkę ataku i pokazujemy, dokąd prowadzi. Działamy wyłącznie za pisemną zgodą i w uzgodnionych granicach.',
    },
    {
      title: 'Przegląd bezpieczeństwa kodu',
      text: 'Czytamy kod odpowiedzialny za uwierzytelnianie, uprawnienia i obsługę danych. Wskazujemy miejsce błędu oraz proponujemy poprawkę.',
    },
    {
      title: 'Ocena zgodności',
      text: 'Każde wymaganie normy lub ustawy zestawiamy z dowodem jego spełnienia. Z braków powstaje lista zadań z priorytetami.',
    },
  ],
};

export const method: ItemsCopy = {
  id: 'metodyka',
  label: 'Metodyka',
  title: 'Audyt w sześciu krokach',
  intro: 'O luce krytycznej informujemy od razu, nie czekając na raport.',
  items: [
    {
      title: 'Zakres i zasady',
      text: 'Uzgadniamy cele, wyłączenia, godziny testów i osoby do kontaktu.',
    },
    {
      title: 'Rozpoznanie',
      text: 'Zbieramy informacje o systemach, czytamy dokumentację i rozmawiamy z administratorami.',
    },
    {
      title: 'Analiza podatności',
      text: 'Wyszukujemy słabe punkty i wybieramy najbardziej prawdopodobne scenariusze ataku.',
    },
    {
      title: 'Weryfikacja',
      text: 'W kontrolowany sposób potwierdzamy, które luki da się wykorzystać i z jakim skutkiem.',
    },
    {
      title: 'Raport',
      text: 'Opisujemy ryzyko i zalecenia, a potem omawiamy je z zarządem oraz działem IT.',
    },
    {
      title: 'Ponowny test',
      text: 'Po wprowadzeniu poprawek sprawdzamy ich skuteczność i aktualizujemy raport.',
    },
  ],
};

export const standards: TableCopy = {
  id: 'standardy',
  label: 'Standardy',
  title: 'Według czego badamy',
  intro:
    'Opieramy się na uznanych normach i metodykach, więc inny audytor może sprawdzić nasze wyniki.',
  note: legalBasis('§ 19 rozporządzenia w sprawie KRI z 2024-05-21 (Dz.U. 2024 poz. 773)'),
  table: {
    head: ['Standard', 'Zastosowanie'],
    rows: [
      ['ISO/IEC 27001:2022', 'Zarządzanie bezpieczeństwem informacji'],
      ['ISO 22301:2019', 'Zarządzanie ciągłością działania'],
      ['OWASP [[ASVS]] i WSTG', 'Wymagania i scenariusze testów dla aplikacji'],
      ['PTES i NIST SP 800-115', 'Planowanie i prowadzenie testów technicznych'],
      ['KRI', 'Coroczny audyt bezpieczeństwa w podmiotach publicznych'],
    ],
  },
};

export const benefits: ItemsCopy = {
  id: 'korzysci',
  label: 'Korzyści',
  title: 'Co zmienia się po audycie',
  items: [
    {
      title: 'Wiesz, od czego zacząć',
      text: 'Budżet trafia najpierw tam, gdzie ryzyko jest największe, a nie tam, gdzie najłatwiej coś kupić.',
    },
    {
      title: 'Masz dowód staranności',
      text: 'Raport i wynik ponownego testu możesz pokazać klientowi, ubezpieczycielowi lub organowi nadzoru.',
    },
    {
      title: 'Zespół nie powtarza błędów',
      text: 'Administratorzy i programiści poznają przyczyny luk, więc łatwiej unikną ich w następnym projekcie.',
    },
  ],
};

export const enquiry: EnquiryCopy = {
  title: 'Ustalmy zakres audytu',
  intro:
    'Napisz, co mamy zbadać i na kiedy potrzebujesz raportu. Nie podawaj haseł ani adresów systemów.',
};
