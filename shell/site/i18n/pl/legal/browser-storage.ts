import {
  CONSENT_KEY,
  CONSENT_META_SUFFIX,
  DRAFT_KEY,
  PANEL_DRAFTS_KEY,
  SELF_CHECK_KEY,
  THEME_KEY,
} from '#contract/browser-storage';
import { CONSENT_VALID_MONTHS, THEME_MONTHS } from '#contract/retention';
import type { TableData } from '#shell/site/sections/copy';
import { months } from './periods';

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
} as const satisfies TableData;
