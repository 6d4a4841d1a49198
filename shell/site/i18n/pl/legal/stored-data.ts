// Everything that the server keeps. Whatever starts storing something new adds it here.
// The software enforces what this file says, so the owner cannot edit it.
import { CONTACT_FIELDS, FIELDS, type ContactField } from '#contract/contact-fields';
import { listOf } from '#contract/sentences';
import * as retention from '#contract/retention';
import type { TableData } from '#shell/site/sections/copy';
import { days, hours, minutes, months } from './periods';

/** Each form field as the object of "przechowujemy". */
const FIELD_WORDS: Record<ContactField, string> = {
  firstName: 'imię',
  lastName: 'nazwisko',
  email: 'adres e-mail',
  company: 'nazwę firmy',
  service: 'wybraną usługę',
  message: 'treść wiadomości',
};

function listFields(optional: boolean): string {
  const names = CONTACT_FIELDS.filter((name) => Boolean(FIELDS[name].optional) === optional);
  return listOf(
    names.map((name) => FIELD_WORDS[name]),
    'pl',
  );
}

export const MESSAGE_CONTENTS = {
  entries: [
    `${listFields(false)}, a jeśli je podasz, także ${listFields(true)};`,
    'datę wysłania, język formularza, wersję wyświetlonej pod nim informacji o danych i wersję polityki prywatności;',
    'źródło: adres witryny z formularzem, nazwę partnera, nadany przez niego numer zapytania, ścieżkę podstrony i oznaczenie kampanii;',
    'parametry UTM (utm_source, utm_medium i utm_campaign), jeśli zawierał je link, który doprowadził Cię do witryny. Odczytujemy je z otwartych w tej samej karcie adresów witryny, która wyświetla formularz, i zapisujemy dopiero z wiadomością;',
    'stan sprawy, daty odpowiedzi, zamknięcia i ostatniej czynności, osobę prowadzącą, nasze notatki, wynik filtra spamu i stan wysyłki powiadomień;',
    'treść naszych odpowiedzi wraz z podpisem ich autora i stanem wysyłki, wynik sprawy oraz jej historię: kto i kiedy ją przejął, przekazał lub zmienił jej stan. Usuwamy je razem z wiadomością;',
    'słowa z wiadomości, notatek i odpowiedzi potrzebne do wyszukania sprawy oraz skróty kryptograficzne, które zapobiegają zapisaniu wiadomości dwa razy i pozwalają rozpoznać treść rozsyłaną masowo oraz adres nadawcy wiadomości oznaczonej jako spam.',
  ],
};

export const NO_DEVICE_DATA =
  'Przy wiadomości nie zapisujemy adresu IP ani danych o przeglądarce. Formularz nie pyta o numer telefonu.';

export const SERVER_LOGS = `Serwer pośredniczący zapisuje adres IP, czas, metodę i ścieżkę żądania oraz kod i rozmiar odpowiedzi, a w razie błędu także jego szczegóły. Te logi służą ochronie serwisu. Przechowujemy je przez ${days(retention.SERVER_LOG_DAYS)}. Dziennik samej aplikacji nie zawiera danych osobowych.`;

export const MESSAGE_RETENTION = `Wiadomość przechowujemy do czasu załatwienia sprawy i przez {retention.handledDays} {dzień|dni} po jej zamknięciu, chyba że wcześniej wycofasz zgodę. Jeśli wrócimy do zamkniętej sprawy, na przykład odpowiemy Ci lub dodamy notatkę, liczymy ten okres od ostatniej takiej czynności. Łącznie trwa to najwyżej ${months(retention.MESSAGE_MAX_MONTHS)} od otrzymania wiadomości. Wiadomość uznaną za spam trzymamy w kwarantannie przez ${days(retention.SPAM_DAYS)} od tej chwili lub od naszej ostatniej czynności w jej sprawie. Jeśli jako spam oznaczy ją nasz pracownik, przez ten okres kolejne wiadomości z tego samego adresu lub o tej samej treści mogą zostać oznaczone jako podejrzane albo trafić do kwarantanny.`;

export const BACKUPS = `Po upływie okresu przechowywania wiadomości i zapisy techniczne są automatycznie usuwane z bazy. Dane usunięte, także na Twoje żądanie, mogą pozostawać w kopiach zapasowych jeszcze przez ${days(retention.BACKUP_DAYS)}.`;

export const TECHNICAL_RECORDS = {
  head: ['Zapis', 'Zawartość', 'Okres'],
  rows: [
    [
      'Potwierdzenie wyboru cookies',
      'Losowy identyfikator, identyfikator poprzedniego potwierdzenia z tej samej przeglądarki, wybrane kategorie i usługi, naciśnięty przycisk i widok, w którym się znajdował, język, wersja banera lub skrót jego treści, sygnał Global Privacy Control, czas, adres witryny i nazwa partnera. Bez adresu IP i danych o przeglądarce.',
      months(retention.CONSENT_RECEIPT_MONTHS),
    ],
    [
      'Treść banera cookies',
      'Słowa wyświetlone przy wyborze, adres witryny i nazwa partnera. Bez danych odwiedzających.',
      'Tak długo jak potwierdzenia, które się do niej odwołują',
    ],
    [
      'Baner partnera',
      'Opublikowane wersje banera (ustawienia, teksty i lista usług), czas publikacji, nazwa konta, które jej dokonało, oraz szkic kolejnej wersji. Bez danych odwiedzających.',
      `Do usunięcia partnera, a wersje jeszcze przez ${months(retention.CONSENT_RECEIPT_MONTHS)}`,
    ],
    [
      'Skan witryny partnera',
      'Adresy zbadanych stron i wykrytych żądań, nazwy plików cookies i kluczy (bez wartości), fragmenty kodu strony, zrzut ekranu i czas badania. Skan wykonuje nasza przeglądarka, więc nie obejmuje on danych odwiedzających.',
      `${days(retention.SCAN_DAYS)} lub do usunięcia partnera`,
    ],
    [
      'Harmonogram skanu',
      'Adres witryny partnera, termin następnego badania i nazwa konta pracownika, który je włączył.',
      'Do wyłączenia skanu lub usunięcia partnera',
    ],
    [
      'Limit żądań',
      'Licznik i skrót adresu IP utworzony z użyciem tajnego klucza. Sam adres nie trafia do bazy. Tak samo liczymy odrzucone żądania i próby logowania pracowników.',
      minutes(retention.RATE_LIMIT_WINDOW_MINUTES),
    ],
    [
      'Limit potwierdzeń',
      'Skrót adresu e-mail utworzony z użyciem tajnego klucza oraz identyfikatory potwierdzonych wiadomości. Chroni Twoją skrzynkę przed nadużyciem formularza. Oddzielnie zliczamy wszystkie wysłane potwierdzenia; ten licznik zawiera tylko identyfikatory wiadomości.',
      hours(retention.CONFIRMATION_CAP_HOURS),
    ],
    [
      'Licznik komunikatów',
      'Dzienna liczba zwykłych komunikatów i komunikatów o błędzie wyświetlonych w danej witrynie, jej adres i nazwa partnera. Bez treści i danych odwiedzających.',
      months(retention.TOAST_COUNT_MONTHS),
    ],
    [
      'Zestawienia dzienne',
      'Liczba zapytań według usługi, partnera, kampanii i wyniku oraz liczba decyzji w banerze cookies według witryny i wersji banera. Bez danych osób.',
      'Tak długo jak wiadomości i potwierdzenia, z których je liczymy',
    ],
    [
      'Odrzucone witryny',
      'Adres niezarejestrowanej witryny, która osadziła nasz formularz lub baner, liczba prób i czas ostatniej z nich.',
      days(retention.REFUSED_ORIGIN_DAYS),
    ],
    [
      'Dziennik operacji',
      'Nazwa konta pracownika, czynność, czas i liczba rekordów lub prób. Obejmuje eksport, usuwanie i przywracanie danych, skrócenie okresu przechowywania oraz wydanie dowodu zgody (bez danych osób, których dotyczyły), udane i nieudane logowania, publikacje banerów, treści serwisu i aktualności, wycofanie i usunięcie wpisu, usunięcie danych członka zespołu, skany witryn oraz zmiany kont i partnerów, wraz z ich nazwą i nadaną rolą.',
      months(retention.AUDIT_LOG_MONTHS),
    ],
    [
      'Konto pracownika',
      'Nazwa, rola, data utworzenia i skrót hasła. Jeśli zostały podane, także imię i nazwisko, adres e-mail i podpisy. Przy weryfikacji dwuetapowej również jej klucz, data włączenia, czas użycia ostatniego kodu i skróty kodów zapasowych.',
      'Do usunięcia konta',
    ],
    [
      'Link do ustawienia hasła',
      `Skrót linku dla pracownika, termin ważności i nazwa konta, które go wydało. Link działa przez ${hours(retention.PASSWORD_LINK_HOURS)}.`,
      'Do użycia linku, wydania nowego lub usunięcia konta',
    ],
    [
      'Sesja pracownika',
      'Identyfikator konta, sposób logowania, czas ostatniego podania hasła, nazwa przeglądarki i systemu, skróty klucza sesji, zapisanego hasła i klucza weryfikacji oraz nowy klucz czekający na potwierdzenie. Dotyczy wyłącznie naszego zespołu, po zalogowaniu do systemu obsługi zapytań.',
      hours(retention.STAFF_SESSION_HOURS),
    ],
    [
      'Treść polityki prywatności',
      'Brzmienie tej polityki z chwili wysłania wiadomości. Bez danych odwiedzających.',
      `${months(retention.MESSAGE_MAX_MONTHS)} od ostatniej wiadomości, która się do niego odwołuje`,
    ],
    [
      'Treść serwisu',
      'Opublikowane wersje tekstów serwisu i szkic następnej, z czasem zmiany i nazwą konta pracownika. Bez danych odwiedzających.',
      `Szkic do publikacji lub odrzucenia, a wersja przez ${months(retention.CONTENT_VERSION_MONTHS)} od zastąpienia jej nowszą`,
    ],
    [
      'Zespół, certyfikaty i referencje',
      'Część treści serwisu: imię i nazwisko, zdjęcie, stanowisko, opis i kwalifikacje członków zespołu, certyfikaty oraz referencje z nazwą lub opisem klienta, cytatem, jego autorem i listem.',
      'Jak treść serwisu. Dane osoby usuniętej z zespołu kasujemy od razu, także ze starszych wersji',
    ],
    [
      'Aktualności',
      'Wpisy, ich szkice, opublikowane wersje i dawne adresy, ze wskazaniem autora, czasem zmiany i nazwą konta pracownika. Zapisów na wydarzenia nie przyjmujemy w tym serwisie.',
      `Do usunięcia wpisu, a jego starsza wersja najwyżej ${months(retention.CONTENT_VERSION_MONTHS)} od zastąpienia jej nowszą`,
    ],
    [
      'Obrazy i pliki PDF',
      'Pliki dodane przez pracowników. Z obrazów usuwamy lokalizację i pozostałe metadane.',
      `Dopóki używa ich strona, szkic lub zachowana wersja, i jeszcze przez ${days(retention.UNUSED_FILE_DAYS)}`,
    ],
    [
      'Szablon odpowiedzi',
      'Nazwa, język i treść, od której pracownicy zaczynają odpowiedź. Bez danych klientów.',
      'Do usunięcia szablonu',
    ],
    [
      'Limit kodów weryfikacyjnych',
      'Licznik błędnych kodów i skrót identyfikatora konta pracownika utworzony z użyciem tajnego klucza.',
      hours(retention.CODE_LIMIT_HOURS),
    ],
    [
      'Kopia zapasowa',
      'Codzienna kopia bazy: wiadomości, konta i wymienione tu zapisy, poza sesjami, limitami, zestawieniami i listą odrzuconych witryn.',
      days(retention.BACKUP_DAYS),
    ],
    [
      'Ślad usunięcia',
      'Rodzaj celowo usuniętego zapisu, skrót jego identyfikatora i czas. Dzięki niemu usunięte dane nie wracają z kopii zapasowej. Bez treści wiadomości i danych jej nadawcy.',
      months(retention.DELETION_RECORD_MONTHS),
    ],
  ],
} satisfies TableData;

export const ANALYTICS = `Dane analityczne, czyli wyłącznie anonimowe liczniki opisane niżej: najwyżej ${months(retention.TOAST_COUNT_MONTHS)}.`;
