// Everything that is kept in a browser. The software enforces it, so the owner cannot edit it.
import {
  CONSENT_KEY,
  CONSENT_META_SUFFIX,
  DRAFT_KEY,
  PANEL_DRAFTS_KEY,
  SELF_CHECK_KEY,
  SHARED_CONSENT_COOKIE,
  THEME_KEY,
} from '#contract/browser-storage';
import type { ConsentCategory } from '#contract/consent';
import {
  CONSENT_RECEIPT_MONTHS,
  CONSENT_VALID_MONTHS,
  KNOWN_BROWSER_DAYS,
  STAFF_SESSION_HOURS,
  THEME_MONTHS,
} from '#contract/retention';
import type { TableData } from '#shell/site/sections/copy';
import { routes } from '../routes';
import { days, hours, months } from './periods';

export const BROWSER_STORAGE = {
  head: ['Klucz', 'Rodzaj', 'Zawartość', 'Ważność'],
  rows: [
    [CONSENT_KEY, 'Niezbędny', 'Wybrane kategorie i data wyboru.', months(CONSENT_VALID_MONTHS)],
    [
      CONSENT_KEY + CONSENT_META_SUFFIX,
      'Niezbędny',
      'Identyfikator ostatniego potwierdzenia, wersja banera, sygnał Global Privacy Control i potwierdzenia czekające na wysłanie.',
      months(CONSENT_VALID_MONTHS),
    ],
    [
      DRAFT_KEY,
      'Niezbędny',
      'Tekst wpisany w formularz, żeby nie przepadł po odświeżeniu strony, oraz losowy klucz, który zapobiega podwójnemu wysłaniu. Tylko w tej karcie. Nazwę klucza uzupełnia adres strony z formularzem.',
      'Do wysłania wiadomości lub zamknięcia karty',
    ],
    [
      SELF_CHECK_KEY,
      'Niezbędny',
      'Twoje odpowiedzi w teście NIS2 i wynik przeniesiony do formularza, żeby nie przepadły po przejściu na inną stronę. Tylko w tej karcie.',
      'Do zamknięcia karty',
    ],
    [
      PANEL_DRAFTS_KEY,
      'Niezbędny',
      'Niewysłane odpowiedzi i notatki oraz nazwa konta ich autora. Tylko u naszych pracowników, w karcie z systemem obsługi zapytań.',
      'Do wysłania, wylogowania lub zamknięcia karty',
    ],
    [
      THEME_KEY,
      'Funkcjonalny',
      'Jasny lub ciemny motyw i data zapisu. Tylko za Twoją zgodą. Bez niej wybrany motyw pamięta sama karta, do końca wizyty.',
      months(THEME_MONTHS),
    ],
  ],
} satisfies TableData;

const UNUSED =
  '**Analityczne i marketingowe** widzisz w banerze, ale ich nie używamy. Zgoda na nie niczego w tym serwisie nie uruchamia.';

/** What this site does with each category of the banner. Categories may share a sentence. */
const CATEGORY_USES: Record<ConsentCategory, string> = {
  necessary: `**Niezbędne** obsługują sesję, ochronę przed fałszowaniem żądań (CSRF), działanie formularza i zapamiętanie ustawień cookies. Pliki cookie tego rodzaju wygasają z końcem sesji, najpóźniej po ${KNOWN_BROWSER_DAYS} dniach. Używamy dwóch i dostają je tylko nasi pracownicy po zalogowaniu. Ważność pliku sesji to ${hours(STAFF_SESSION_HOURS)}. Drugi przez ${days(KNOWN_BROWSER_DAYS)} pozwala rozpoznać przeglądarkę pracownika, żeby cudze próby logowania nie zablokowały mu dostępu. Twój wybór z banera przechowujemy w pamięci lokalnej przez czas podany w tabeli.`,
  functional: `**Funkcjonalne** pamiętają motyw (jasny lub ciemny), język i inne wybory, najdłużej przez ${months(THEME_MONTHS)}. Obecnie zapisujemy wyłącznie motyw.`,
  analytics: UNUSED,
  marketing: UNUSED,
};

export const CATEGORIES = { entries: [...new Set(Object.values(CATEGORY_USES))] };

export const NO_TRACKING =
  'Nie używamy skryptów analitycznych, marketingowych ani śledzących zachowanie, ani też wtyczek serwisów społecznościowych. Strona nie pobiera niczego z cudzych serwerów.';

export const NO_COOKIES =
  'Na urządzeniach odwiedzających nie zapisujemy żadnego pliku cookie. Korzystamy tylko z pamięci lokalnej i z pamięci karty przeglądarki.';

export const RECEIPTS = `Potwierdzenie każdego wyboru trafia też na nasz serwer, bez adresu IP i danych o przeglądarce. Zawiera treść banera, naciśnięty przycisk i identyfikator poprzedniego wyboru z tej przeglądarki. Przechowujemy je przez ${months(CONSENT_RECEIPT_MONTHS)}. Jego identyfikator zobaczysz w ustawieniach cookies.`;

export const PARTNER_SITES = `Gdy nasz baner działa w witrynie partnera, zapisuje w pamięci przeglądarki także Twoje odpowiedzi dotyczące poszczególnych usług. Jeśli wybór ma obowiązywać na kilku subdomenach partnera, trafia ponadto na ${months(CONSENT_VALID_MONTHS)} do pliku cookie o nazwie zaczynającej się od ${SHARED_CONSENT_COOKIE}. W naszym serwisie go nie używamy.`;

export const SUMMARY = `Na urządzeniach odwiedzających nie zapisujemy plików cookie. W pamięci przeglądarki przechowujemy Twój wybór z banera i, za zgodą, motyw strony. Pełną listę znajdziesz na stronie [RODO i cookies](${routes.cookies.path}#rodzaje-cookies).`;
