import * as browser from './legal/browser-storage';
import * as clauses from './legal/clauses';
import * as stored from './legal/stored-data';
import { routes } from './routes';

export const cookies = {
  seo: {
    title: 'RODO i cookies',
    description:
      'Klauzula informacyjna RODO i pełna lista danych, które serwis zapisuje w przeglądarce. Sprawdź, jak zmienić lub wycofać zgodę na cookies.',
    keywords: 'RODO, cookies, klauzula informacyjna, ustawienia cookies, zgoda',
  },
  hero: {
    label: 'Informacje prawne',
    title: 'RODO i cookies',
    lead: 'Nie śledzimy Cię. Sprawdź, co zapisujemy na serwerze i w Twojej przeglądarce. Tutaj też zmienisz ustawienia cookies.',
  },
  standing: '',
  labels: clauses.LABELS,
  sections: {
    controller: {
      id: 'administrator',
      title: 'Administrator danych',
      blocks: {
        identity: `Administratorem danych osobowych jest **{company.name}** ({company.details}). Informacje wymagane przez art. 13 [[RODO]] podajemy na tej stronie i w [polityce prywatności](${routes.privacy.path}).`,
      },
    },
    processing: {
      id: 'przetwarzanie',
      title: 'Przetwarzanie danych',
      blocks: {
        contactFormHeading: { heading: 'Formularz kontaktowy' },
        processData:
          'Dane z formularza przetwarzamy, żeby odpowiedzieć na zapytanie: na podstawie Twojej zgody, a gdy prosisz o ofertę, także w ramach działań przed zawarciem umowy (art. 6 ust. 1 lit. a i b RODO). Ich podanie jest dobrowolne, lecz konieczne do wysłania wiadomości. Zapisujemy:',
        messageContents: stored.MESSAGE_CONTENTS,
        noDeviceData: stored.NO_DEVICE_DATA,
        messageRetention: stored.MESSAGE_RETENTION,
        recipientsData:
          'Odbiorcami danych są nasi dostawcy hostingu i poczty oraz, jeśli z niego korzystamy, dostawca systemu CRM lub komunikatora.',
        serverLogsHeading: { heading: 'Logi serwera' },
        serverLogs: stored.SERVER_LOGS,
        keepLogs: `Logi oraz [pozostałe zapisy techniczne](${routes.privacy.path}#okres-przechowywania) prowadzimy w naszym prawnie uzasadnionym interesie, którym jest ochrona serwisu i możliwość wykazania zgód (art. 6 ust. 1 lit. f RODO).`,
        backups: stored.BACKUPS,
      },
    },
    cookies: {
      id: 'cookies',
      title: 'Informacja o cookies',
      blocks: {
        cookiesSmall:
          'Cookies to małe pliki, które witryna zapisuje na Twoim urządzeniu. Te same zasady dotyczą pamięci lokalnej przeglądarki. Zapis wymaga zgody, chyba że jest konieczny do działania usługi, o którą prosisz (art. 399 Prawa komunikacji elektronicznej).',
        noCookies: browser.NO_COOKIES,
        noTracking: browser.NO_TRACKING,
      },
    },
    typesOfCookies: {
      id: 'rodzaje-cookies',
      title: 'Rodzaje cookies',
      blocks: {
        categories: browser.CATEGORIES,
        storeBrowserHeading: { heading: 'Co zapisujemy w pamięci przeglądarki' },
        table: { table: browser.BROWSER_STORAGE },
        receipts: browser.RECEIPTS,
        partnerSites: browser.PARTNER_SITES,
      },
    },
    managingCookies: {
      id: 'zarzadzanie-cookies',
      title: 'Zarządzanie cookies',
      blocks: {
        changeWithdraw:
          'Zgodę możesz zmienić lub wycofać w każdej chwili, tutaj albo w stopce dowolnej strony. Po wycofaniu zgody na cookies funkcjonalne od razu usuwamy zapisany motyw.',
        settings: { settingsButton: 'Ustawienia cookies' },
        deleteBlock:
          'Zapisane dane możesz też usunąć lub zablokować w przeglądarce. Serwis będzie działał nadal, ale ponownie zapyta o zgodę.',
        table: {
          table: {
            head: {
              browser: 'Przeglądarka',
              where: 'Gdzie szukać w ustawieniach',
            },
            rows: {
              chromeEdge: {
                browser: 'Chrome i Edge',
                where: 'Dział prywatności, a w nim pliki cookie i dane witryn.',
              },
              firefox: {
                browser: 'Firefox',
                where: '"Prywatność i bezpieczeństwo", następnie "Ciasteczka i dane witryn".',
              },
              safari: {
                browser: 'Safari',
                where: '"Prywatność", następnie "Zarządzaj danymi witryn".',
              },
              opera: {
                browser: 'Opera',
                where: '"Prywatność i bezpieczeństwo", następnie ustawienia witryn.',
              },
            },
          },
        },
      },
    },
    yourRights: {
      id: 'prawa',
      title: 'Twoje prawa',
      blocks: {
        rightsIntro: clauses.RIGHTS_INTRO,
        rights: clauses.RIGHTS,
        objection: clauses.OBJECTION,
      },
    },
    thirdCountries: {
      id: 'panstwa-trzecie',
      title: 'Przekazywanie danych do państw trzecich',
      blocks: {
        transfers: clauses.TRANSFERS,
      },
    },
    profiling: {
      id: 'profilowanie',
      title: 'Zautomatyzowane decyzje i profilowanie',
      blocks: {
        noProfiling: clauses.NO_PROFILING,
      },
    },
    contact: {
      id: 'kontakt',
      title: 'Kontakt w sprawach RODO',
      blocks: {
        makeRequest: 'Żądanie lub pytanie możesz przekazać w dowolny z tych sposobów:',
        contactChannels: clauses.CONTACT_CHANNELS,
        requestDeadline: clauses.REQUEST_DEADLINE,
      },
    },
    complaints: {
      id: 'skarga',
      title: 'Skarga do organu nadzorczego',
      blocks: {
        complaint: clauses.COMPLAINT,
      },
    },
  },
};
