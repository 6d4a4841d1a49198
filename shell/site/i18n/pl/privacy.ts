import * as browser from './legal/browser-storage';
import * as clauses from './legal/clauses';
import * as stored from './legal/stored-data';

export const privacy = {
  seo: {
    title: 'Polityka prywatności',
    description:
      'Jakie dane osobowe zbieramy, w jakim celu i jak długo je przechowujemy, komu je przekazujemy oraz jak skorzystać z praw wynikających z RODO.',
    keywords: 'polityka prywatności, dane osobowe, administrator danych, RODO',
  },
  hero: {
    label: 'Informacje prawne',
    title: 'Polityka prywatności',
    lead: 'Zbieramy tylko to, czego potrzebujemy, żeby Ci odpowiedzieć i utrzymać serwis. Poniżej wyjaśniamy, jakie to dane i kiedy je usuwamy.',
  },
  standing: '',
  labels: clauses.LABELS,
  sections: {
    controller: {
      id: 'administrator',
      title: 'Administrator danych',
      blocks: {
        identity:
          'Administratorem Twoich danych osobowych w rozumieniu [[RODO]] jest **{company.name}** ({company.details}).',
        policyCovers:
          'Polityka dotyczy tego serwisu oraz naszego formularza kontaktowego osadzonego na stronach partnerów. W sprawach danych osobowych napisz lub zadzwoń:',
        contactChannels: clauses.CONTACT_CHANNELS,
      },
    },
    dataWeCollect: {
      id: 'zakres-danych',
      title: 'Jakie dane zbieramy',
      blocks: {
        sendForm: 'Gdy wysyłasz formularz, zapisujemy w naszej bazie danych:',
        messageContents: stored.MESSAGE_CONTENTS,
        noDeviceData: stored.NO_DEVICE_DATA,
        voluntary:
          'Podanie danych jest dobrowolne, ale bez imienia, nazwiska, adresu e-mail i treści nie przyjmiemy wiadomości. Jeśli zawrzemy umowę, przetwarzamy także dane potrzebne do jej wykonania i rozliczenia. Ich podanie jest warunkiem zawarcia umowy.',
        selfCheck:
          'Odpowiedzi w teście NIS2 zostają w Twojej przeglądarce. Poznamy je tylko wtedy, gdy przeniesiesz wynik do formularza i go wyślesz.',
      },
    },
    purposes: {
      id: 'cele',
      title: 'Cele i podstawy prawne',
      blocks: {
        table: {
          table: {
            head: {
              purpose: 'Cel',
              legalBasis: 'Podstawa prawna',
            },
            rows: {
              answeringEnquiry: {
                purpose: 'Odpowiedź na zapytanie',
                legalBasis:
                  'Twoja zgoda (art. 6 ust. 1 lit. a RODO), a gdy prosisz o ofertę, także działania przed zawarciem umowy (lit. b).',
              },
              performingContract: {
                purpose: 'Wykonanie umowy',
                legalBasis: 'Umowa, której jesteś stroną (art. 6 ust. 1 lit. b RODO).',
              },
              billingTax: {
                purpose: 'Rozliczenia i podatki',
                legalBasis: 'Obowiązek prawny (art. 6 ust. 1 lit. c RODO).',
              },
              security: {
                purpose: 'Bezpieczeństwo serwisu',
                legalBasis:
                  'Nasz prawnie uzasadniony interes: ochrona przed spamem i atakami oraz wykrywanie usterek (art. 6 ust. 1 lit. f RODO).',
              },
              accountabilityLegal: {
                purpose: 'Rozliczalność i roszczenia',
                legalBasis:
                  'Nasz prawnie uzasadniony interes: wykazanie zgód, ustalenie źródła zapytania i obrona przed roszczeniami (art. 6 ust. 1 lit. f RODO).',
              },
            },
          },
        },
      },
    },
    retention: {
      id: 'okres-przechowywania',
      title: 'Jak długo przechowujemy dane',
      blocks: {
        messageRetention: stored.MESSAGE_RETENTION,
        list: {
          entries: {
            contracts:
              'Dane związane z umową: przez czas jej trwania i {legal.contractYears} {rok|lata|lat} po zakończeniu.',
            otherData: 'Inne dane przetwarzane na podstawie zgody: do jej wycofania.',
            analytics: stored.ANALYTICS,
          },
        },
        serverLogs: stored.SERVER_LOGS,
        technicalRecordsHeading: { heading: 'Zapisy techniczne' },
        table: { table: stored.TECHNICAL_RECORDS },
        backups: stored.BACKUPS,
      },
    },
    recipients: {
      id: 'odbiorcy',
      title: 'Odbiorcy danych',
      blocks: {
        messagesRead:
          'Wiadomości czytają nasi upoważnieni pracownicy. Na nasze zlecenie dane mogą przetwarzać:',
        list: {
          entries: {
            hostingProvider: 'dostawca hostingu, u którego działają serwis i baza danych;',
            emailProvider:
              'dostawca poczty, przez którego wysyłamy kopię wiadomości do zespołu i potwierdzenie do Ciebie;',
            providerCrm:
              'dostawca systemu CRM lub komunikatora, jeśli przekazujemy tam zapytania automatycznie.',
          },
        },
        copiesEmail:
          'Kopie w poczcie i w systemie CRM nie znikają razem z zapisem w bazie, dlatego usuwamy je osobno. Danych nie sprzedajemy i nie przekazujemy ich partnerom, którzy osadzili nasz formularz. Organom publicznym udostępniamy je tylko wtedy, gdy wymaga tego prawo.',
      },
    },
    thirdCountries: {
      id: 'panstwa-trzecie',
      title: 'Przekazywanie danych do państw trzecich',
      blocks: {
        transfers: clauses.TRANSFERS,
      },
    },
    yourRights: {
      id: 'prawa',
      title: 'Twoje prawa',
      blocks: {
        rightsIntro: clauses.RIGHTS_INTRO,
        rights: clauses.RIGHTS,
        howTo:
          'Aby skorzystać z tych praw lub wycofać zgodę, napisz na adres [{company.email}](mailto:{company.email}).',
        requestDeadline: clauses.REQUEST_DEADLINE,
      },
    },
    objectionsAndComplaints: {
      id: 'sprzeciw-i-skarga',
      title: 'Sprzeciw i skarga',
      blocks: {
        objection: clauses.OBJECTION,
        complaint: clauses.COMPLAINT,
      },
    },
    cookies: {
      id: 'cookies',
      title: 'Cookies i profilowanie',
      blocks: {
        summary: browser.SUMMARY,
        noTracking: browser.NO_TRACKING,
        noProfiling: clauses.NO_PROFILING,
      },
    },
    security: {
      id: 'bezpieczenstwo',
      title: 'Bezpieczeństwo danych',
      blocks: {
        measures:
          'Połączenie z serwisem jest szyfrowane. Dostęp do zapytań wymaga imiennego konta, a hasła pracowników przechowujemy wyłącznie jako skróty. Każdy eksport danych i każde ich usunięcie na żądanie odnotowujemy w dzienniku.',
        breaches:
          'Jeśli mimo to dojdzie do naruszenia, które wymaga zgłoszenia, zawiadomimy [[UODO]] w ciągu {gdpr.breachHours} {godziny|godzin}, a przy wysokim ryzyku także Ciebie.',
      },
    },
    changes: {
      id: 'zmiany',
      title: 'Zmiany polityki',
      blocks: {
        updatePolicy:
          'Politykę aktualizujemy, gdy zmienia się prawo albo sposób działania serwisu. Nową wersję publikujemy pod tym samym adresem, z datą u góry strony.',
      },
    },
  },
};
