import { TOAST_COUNT_MONTHS } from '#contract/retention';
import type { SiteSettings } from '#contract/site';
import { COMMITMENTS, GDPR, LEGAL_PAGES_UPDATED } from '../../facts';
import type { LegalDocument } from '../../legal/document';
import type { PageSeo, TableData } from '../../sections/copy';
import * as clauses from './legal/clauses';
import { months } from './legal/periods';
import * as stored from './legal/stored-data';
import { routes } from './routes';

export const seo = {
  title: 'Polityka prywatności',
  description:
    'Jakie dane osobowe zbieramy, w jakim celu i jak długo je przechowujemy, komu je przekazujemy oraz jak skorzystać z praw wynikających z RODO.',
  keywords: ['polityka prywatności', 'dane osobowe', 'administrator danych', 'RODO'],
} satisfies PageSeo;

const PURPOSES = {
  head: ['Cel', 'Podstawa prawna'],
  rows: [
    [
      'Odpowiedź na zapytanie',
      'Twoja zgoda (art. 6 ust. 1 lit. a RODO), a gdy prosisz o ofertę, także działania przed zawarciem umowy (lit. b).',
    ],
    ['Wykonanie umowy', 'Umowa, której jesteś stroną (art. 6 ust. 1 lit. b RODO).'],
    ['Rozliczenia i podatki', 'Obowiązek prawny (art. 6 ust. 1 lit. c RODO).'],
    [
      'Bezpieczeństwo serwisu',
      'Nasz prawnie uzasadniony interes: ochrona przed spamem i atakami oraz wykrywanie usterek (art. 6 ust. 1 lit. f RODO).',
    ],
    [
      'Rozliczalność i roszczenia',
      'Nasz prawnie uzasadniony interes: wykazanie zgód, ustalenie źródła zapytania i obrona przed roszczeniami (art. 6 ust. 1 lit. f RODO).',
    ],
  ],
} as const satisfies TableData;

export const document = ({ company, retentionHandledDays }: SiteSettings) =>
  ({
    title: 'Polityka prywatności',
    lead: 'Zbieramy tylko to, czego potrzebujemy, żeby Ci odpowiedzieć i utrzymać serwis. Poniżej wyjaśniamy, jakie to dane i kiedy je usuwamy.',
    updated: LEGAL_PAGES_UPDATED.privacy,
    sections: [
      {
        id: 'administrator',
        title: 'Administrator danych',
        blocks: [
          `Administratorem Twoich danych osobowych w rozumieniu [[RODO]] jest ${clauses.identify(company)}.`,
          'Polityka dotyczy tego serwisu oraz naszego formularza kontaktowego osadzonego na stronach partnerów. W sprawach danych osobowych napisz lub zadzwoń:',
          clauses.contactChannels(company),
        ],
      },
      {
        id: 'zakres-danych',
        title: 'Jakie dane zbieramy',
        blocks: [
          'Gdy wysyłasz formularz, zapisujemy w naszej bazie danych:',
          stored.MESSAGE_CONTENTS,
          stored.NO_DEVICE_DATA,
          'Podanie danych jest dobrowolne, ale bez imienia, nazwiska, adresu e-mail i treści nie przyjmiemy wiadomości. Jeśli zawrzemy umowę, przetwarzamy także dane potrzebne do jej wykonania i rozliczenia. Ich podanie jest warunkiem zawarcia umowy.',
          'Odpowiedzi w teście NIS2 zostają w Twojej przeglądarce. Poznamy je tylko wtedy, gdy przeniesiesz wynik do formularza i go wyślesz.',
        ],
      },
      { id: 'cele', title: 'Cele i podstawy prawne', blocks: [{ table: PURPOSES }] },
      {
        id: 'okres-przechowywania',
        title: 'Jak długo przechowujemy dane',
        blocks: [
          stored.messageRetention(retentionHandledDays),
          [
            `Dane związane z umową: przez czas jej trwania i ${COMMITMENTS.contractYears} lat po zakończeniu.`,
            'Inne dane przetwarzane na podstawie zgody: do jej wycofania.',
            `Dane analityczne, czyli wyłącznie anonimowe liczniki opisane niżej: najwyżej ${months(TOAST_COUNT_MONTHS)}.`,
          ],
          stored.SERVER_LOGS,
          { heading: 'Zapisy techniczne' },
          { table: stored.TECHNICAL_RECORDS },
          stored.BACKUPS,
        ],
      },
      {
        id: 'odbiorcy',
        title: 'Odbiorcy danych',
        blocks: [
          'Wiadomości czytają nasi upoważnieni pracownicy. Na nasze zlecenie dane mogą przetwarzać:',
          [
            'dostawca hostingu, u którego działają serwis i baza danych;',
            'dostawca poczty, przez którego wysyłamy kopię wiadomości do zespołu i potwierdzenie do Ciebie;',
            'dostawca systemu CRM lub komunikatora, jeśli przekazujemy tam zapytania automatycznie.',
          ],
          'Kopie w poczcie i w systemie CRM nie znikają razem z zapisem w bazie, dlatego usuwamy je osobno. Danych nie sprzedajemy i nie przekazujemy ich partnerom, którzy osadzili nasz formularz. Organom publicznym udostępniamy je tylko wtedy, gdy wymaga tego prawo.',
        ],
      },
      {
        id: 'panstwa-trzecie',
        title: 'Przekazywanie danych do państw trzecich',
        blocks: clauses.TRANSFERS,
      },
      {
        id: 'prawa',
        title: 'Twoje prawa',
        blocks: [
          ...clauses.RIGHTS,
          `Aby skorzystać z tych praw lub wycofać zgodę, napisz na adres ${clauses.mailLink(company)}.`,
          clauses.REQUEST_DEADLINE,
        ],
      },
      {
        id: 'sprzeciw-i-skarga',
        title: 'Sprzeciw i skarga',
        blocks: [clauses.OBJECTION, clauses.COMPLAINT],
      },
      {
        id: 'cookies',
        title: 'Cookies i profilowanie',
        blocks: [
          `Na urządzeniach odwiedzających nie zapisujemy plików cookie. W pamięci przeglądarki przechowujemy Twój wybór z banera i, za zgodą, motyw strony. Pełną listę znajdziesz na stronie [RODO i cookies](${routes.cookies.path}#rodzaje-cookies).`,
          clauses.NO_TRACKING,
          clauses.NO_PROFILING,
        ],
      },
      {
        id: 'bezpieczenstwo',
        title: 'Bezpieczeństwo danych',
        blocks: [
          'Połączenie z serwisem jest szyfrowane. Dostęp do zapytań wymaga imiennego konta, a hasła pracowników przechowujemy wyłącznie jako skróty. Każdy eksport danych i każde ich usunięcie na żądanie odnotowujemy w dzienniku.',
          `Jeśli mimo to dojdzie do naruszenia, które wymaga zgłoszenia, zawiadomimy [[UODO]] w ciągu ${GDPR.breachHours} godzin, a przy wysokim ryzyku także Ciebie.`,
        ],
      },
      {
        id: 'zmiany',
        title: 'Zmiany polityki',
        blocks: [
          'Politykę aktualizujemy, gdy zmienia się prawo albo sposób działania serwisu. Nową wersję publikujemy pod tym samym adresem, z datą u góry strony.',
        ],
      },
    ],
  }) as const satisfies LegalDocument;
