import { SHARED_CONSENT_COOKIE } from '#contract/browser-storage';
import type { ConsentCategory } from '#contract/consent';
import {
  CONSENT_RECEIPT_MONTHS,
  CONSENT_VALID_MONTHS,
  KNOWN_BROWSER_DAYS,
  STAFF_SESSION_HOURS,
  THEME_MONTHS,
} from '#contract/retention';
import type { SiteSettings } from '#contract/site';
import { COMMITMENTS, LEGAL_PAGES_UPDATED } from '../../facts';
import type { LegalDocument } from '../../legal/document';
import type { PageSeo, TableData } from '../../sections/copy';
import { BROWSER_STORAGE } from './legal/browser-storage';
import * as clauses from './legal/clauses';
import { days, hours, months } from './legal/periods';
import * as stored from './legal/stored-data';
import { routes } from './routes';

const UNUSED =
  '**Analityczne i marketingowe** widzisz w banerze, ale ich nie używamy. Zgoda na nie niczego w tym serwisie nie uruchamia.';

/** What this site does with each category of the banner. Categories may share a sentence. */
const CATEGORY_USES: Record<ConsentCategory, string> = {
  necessary: `**Niezbędne** obsługują sesję, ochronę przed fałszowaniem żądań (CSRF), działanie formularza i zapamiętanie ustawień cookies. Pliki cookie tego rodzaju wygasają z końcem sesji, najpóźniej po ${COMMITMENTS.necessaryCookieDays} dniach. Używamy dwóch i dostają je tylko nasi pracownicy po zalogowaniu. Ważność pliku sesji to ${hours(STAFF_SESSION_HOURS)}. Drugi przez ${days(KNOWN_BROWSER_DAYS)} pozwala rozpoznać przeglądarkę pracownika, żeby cudze próby logowania nie zablokowały mu dostępu. Twój wybór z banera przechowujemy w pamięci lokalnej przez czas podany w tabeli.`,
  functional: `**Funkcjonalne** pamiętają motyw (jasny lub ciemny), język i inne wybory, najdłużej przez ${months(THEME_MONTHS)}. Obecnie zapisujemy wyłącznie motyw.`,
  analytics: UNUSED,
  marketing: UNUSED,
};

export const seo = {
  title: 'RODO i cookies',
  description:
    'Klauzula informacyjna RODO i pełna lista danych, które serwis zapisuje w przeglądarce. Sprawdź, jak zmienić lub wycofać zgodę na cookies.',
  keywords: ['RODO', 'cookies', 'klauzula informacyjna', 'ustawienia cookies', 'zgoda'],
} satisfies PageSeo;

const BROWSERS = {
  head: ['Przeglądarka', 'Gdzie szukać w ustawieniach'],
  rows: [
    ['Chrome i Edge', 'Dział prywatności, a w nim pliki cookie i dane witryn.'],
    ['Firefox', '"Prywatność i bezpieczeństwo", następnie "Ciasteczka i dane witryn".'],
    ['Safari', '"Prywatność", następnie "Zarządzaj danymi witryn".'],
    ['Opera', '"Prywatność i bezpieczeństwo", następnie ustawienia witryn.'],
  ],
} as const satisfies TableData;

export const document = ({ company, retentionHandledDays }: SiteSettings) =>
  ({
    title: 'RODO i cookies',
    lead: 'Nie śledzimy Cię. Sprawdź, co zapisujemy na serwerze i w Twojej przeglądarce. Tutaj też zmienisz ustawienia cookies.',
    updated: LEGAL_PAGES_UPDATED.cookies,
    sections: [
      {
        id: 'administrator',
        title: 'Administrator danych',
        blocks: [
          `Administratorem danych osobowych jest ${clauses.identify(company)}. Informacje wymagane przez art. 13 [[RODO]] podajemy na tej stronie i w [polityce prywatności](${routes.privacy.path}).`,
        ],
      },
      {
        id: 'przetwarzanie',
        title: 'Przetwarzanie danych',
        blocks: [
          { heading: 'Formularz kontaktowy' },
          'Dane z formularza przetwarzamy, żeby odpowiedzieć na zapytanie: na podstawie Twojej zgody, a gdy prosisz o ofertę, także w ramach działań przed zawarciem umowy (art. 6 ust. 1 lit. a i b RODO). Ich podanie jest dobrowolne, lecz konieczne do wysłania wiadomości. Zapisujemy:',
          stored.MESSAGE_CONTENTS,
          stored.NO_DEVICE_DATA,
          stored.messageRetention(retentionHandledDays),
          'Odbiorcami danych są nasi dostawcy hostingu i poczty oraz, jeśli z niego korzystamy, dostawca systemu CRM lub komunikatora.',
          { heading: 'Logi serwera' },
          stored.SERVER_LOGS,
          `Logi oraz [pozostałe zapisy techniczne](${routes.privacy.path}#okres-przechowywania) prowadzimy w naszym prawnie uzasadnionym interesie, którym jest ochrona serwisu i możliwość wykazania zgód (art. 6 ust. 1 lit. f RODO).`,
          stored.BACKUPS,
        ],
      },
      {
        id: 'cookies',
        title: 'Informacja o cookies',
        blocks: [
          'Cookies to małe pliki, które witryna zapisuje na Twoim urządzeniu. Te same zasady dotyczą pamięci lokalnej przeglądarki. Zapis wymaga zgody, chyba że jest konieczny do działania usługi, o którą prosisz (art. 399 Prawa komunikacji elektronicznej).',
          'Na urządzeniach odwiedzających nie zapisujemy żadnego pliku cookie. Korzystamy tylko z pamięci lokalnej i z pamięci karty przeglądarki.',
          clauses.NO_TRACKING,
        ],
      },
      {
        id: 'rodzaje-cookies',
        title: 'Rodzaje cookies',
        blocks: [
          [...new Set(Object.values(CATEGORY_USES))],
          { heading: 'Co zapisujemy w pamięci przeglądarki' },
          { table: BROWSER_STORAGE },
          `Potwierdzenie każdego wyboru trafia też na nasz serwer, bez adresu IP i danych o przeglądarce. Zawiera treść banera, naciśnięty przycisk i identyfikator poprzedniego wyboru z tej przeglądarki. Przechowujemy je przez ${months(CONSENT_RECEIPT_MONTHS)}. Jego identyfikator zobaczysz w ustawieniach cookies.`,
          `Gdy nasz baner działa w witrynie partnera, zapisuje w pamięci przeglądarki także Twoje odpowiedzi dotyczące poszczególnych usług. Jeśli wybór ma obowiązywać na kilku subdomenach partnera, trafia ponadto na ${months(CONSENT_VALID_MONTHS)} do pliku cookie o nazwie zaczynającej się od ${SHARED_CONSENT_COOKIE}. W naszym serwisie go nie używamy.`,
        ],
      },
      {
        id: 'zarzadzanie-cookies',
        title: 'Zarządzanie cookies',
        blocks: [
          'Zgodę możesz zmienić lub wycofać w każdej chwili, tutaj albo w stopce dowolnej strony. Po wycofaniu zgody na cookies funkcjonalne od razu usuwamy zapisany motyw.',
          { settingsButton: 'Ustawienia cookies' },
          'Zapisane dane możesz też usunąć lub zablokować w przeglądarce. Serwis będzie działał nadal, ale ponownie zapyta o zgodę.',
          { table: BROWSERS },
        ],
      },
      { id: 'prawa', title: 'Twoje prawa', blocks: [...clauses.RIGHTS, clauses.OBJECTION] },
      {
        id: 'panstwa-trzecie',
        title: 'Przekazywanie danych do państw trzecich',
        blocks: clauses.TRANSFERS,
      },
      {
        id: 'profilowanie',
        title: 'Zautomatyzowane decyzje i profilowanie',
        blocks: [clauses.NO_PROFILING],
      },
      {
        id: 'kontakt',
        title: 'Kontakt w sprawach RODO',
        blocks: [
          'Żądanie lub pytanie możesz przekazać w dowolny z tych sposobów:',
          clauses.contactChannels(company),
          clauses.REQUEST_DEADLINE,
        ],
      },
      { id: 'skarga', title: 'Skarga do organu nadzorczego', blocks: [clauses.COMPLAINT] },
    ],
  }) as const satisfies LegalDocument;
