import { acts } from '../acts';
import { FAQ_HEADING, legalBasis } from './common';
import { TO_FORM } from './routes';

export const audits = {
  seo: {
    title: 'Audyty bezpieczeństwa IT i testy penetracyjne',
    description:
      'Audyty infrastruktury i aplikacji webowych, testy penetracyjne, przegląd kodu i ocena zgodności. Raport z oceną ryzyka, dowodami i planem naprawy.',
    keywords: 'audyt bezpieczeństwa IT, testy penetracyjne, ocena podatności, ISO 27001, OWASP',
  },
  hero: {
    label: 'Audyty bezpieczeństwa IT',
    title: 'Znajdujemy luki i pokazujemy, jak je usunąć',
    lead: 'Badamy sieci, aplikacje i procedury. Każde ustalenie w raporcie popieramy dowodem i oceniamy jego wagę, więc wiesz, co naprawić najpierw.',
    actions: {
      ask: { label: 'Zapytaj o audyt', href: TO_FORM },
      seeMethod: { label: 'Zobacz metodykę', href: '#metodyka' },
    },
  },
  drawing: {
    description:
      'Macierz prawdopodobieństwa i skutku. Trzy ustalenia audytu przesuwają się po naprawie z pól wysokiego ryzyka na pola niskiego.',
    caption:
      'Przykładowa mapa ryzyka z raportu. Pełne koła to ustalenia audytu, puste pokazują stan po wdrożeniu zaleceń.',
    likelihood: { name: 'prawdopodobieństwo', low: 'małe', high: 'duże' },
    impact: { name: 'skutek', low: 'mały', high: 'duży' },
  },
  keyFacts: {
    audience:
      'Organizacji przed uruchomieniem systemu, certyfikacją lub kontrolą, a także po incydencie.',
    outcome:
      'Raport z oceną ryzyka i rekomendacjami, streszczenie dla zarządu oraz ponowny test poprawek.',
    duration:
      'Zwykle {duration.audit} {tydzień|tygodnie|tygodni} od uzgodnienia zakresu do przekazania raportu.',
  },
  types: {
    id: 'rodzaje',
    label: 'Rodzaje audytów',
    title: 'Wybierz audyt według pytania, na które ma odpowiedzieć',
    intro: 'Rodzaje można łączyć. Jeśli to Twój pierwszy audyt, radzimy zacząć od infrastruktury.',
    table: {
      head: {
        audit: 'Audyt',
        question: 'Pytanie',
        scope: 'Zakres',
      },
      rows: {
        infrastructureAudit: {
          audit: 'Audyt infrastruktury',
          question: 'Czy nasze systemy są bezpiecznie skonfigurowane?',
          scope: 'Sieć, serwery, chmura, konta uprzywilejowane i kopie zapasowe.',
        },
        webApplication: {
          audit: 'Audyt aplikacji webowych',
          question: 'Czy użytkownik może zobaczyć cudze dane?',
          scope: 'Logowanie, uprawnienia, interfejsy API i logika biznesowa.',
        },
        penetrationTest: {
          audit: 'Testy penetracyjne',
          question: 'Jak daleko zajdzie zdeterminowany napastnik?',
          scope: 'Kontrolowany atak z internetu lub z sieci wewnętrznej.',
        },
        complianceAudit: {
          audit: 'Audyt zgodności',
          question: 'Czy przejdziemy kontrolę albo certyfikację?',
          scope:
            'Zgodność dokumentów i praktyki z ISO 27001, ISO 22301, [[KSC]], [[KRI]] lub RODO.',
        },
      },
    },
  },
  services: {
    id: 'uslugi',
    label: 'Usługi',
    title: 'Cztery sposoby badania',
    intro:
      'Narzędzia automatyczne przyspieszają pracę, ale o tym, co trafia do raportu, decyduje audytor.',
    items: {
      vulnerabilityAssessment: {
        title: 'Ocena podatności',
        text: 'Skanujemy systemy w poszukiwaniu znanych luk i błędów konfiguracji. Wyniki sprawdzamy ręcznie, żeby Twój zespół nie tracił czasu na fałszywe alarmy.',
      },
      penetrationTesting: {
        title: 'Testy penetracyjne',
        text: 'Łączymy pojedyncze słabości w ścieżkę ataku i pokazujemy, dokąd prowadzi. Działamy wyłącznie za pisemną zgodą i w uzgodnionych granicach.',
      },
      securityCode: {
        title: 'Przegląd bezpieczeństwa kodu',
        text: 'Czytamy kod odpowiedzialny za uwierzytelnianie, uprawnienia i obsługę danych. Wskazujemy miejsce błędu oraz proponujemy poprawkę.',
      },
      complianceAssessment: {
        title: 'Ocena zgodności',
        text: 'Każde wymaganie normy lub ustawy zestawiamy z dowodem jego spełnienia. Z braków powstaje lista zadań z priorytetami.',
      },
    },
  },
  method: {
    id: 'metodyka',
    label: 'Metodyka',
    title: 'Audyt w sześciu krokach',
    intro: 'O luce krytycznej informujemy od razu, nie czekając na raport.',
    items: {
      scopeRules: {
        title: 'Zakres i zasady',
        text: 'Uzgadniamy cele, wyłączenia, godziny testów i osoby do kontaktu.',
      },
      reconnaissance: {
        title: 'Rozpoznanie',
        text: 'Zbieramy informacje o systemach, czytamy dokumentację i rozmawiamy z administratorami.',
      },
      vulnerabilityAnalysis: {
        title: 'Analiza podatności',
        text: 'Wyszukujemy słabe punkty i wybieramy najbardziej prawdopodobne scenariusze ataku.',
      },
      verification: {
        title: 'Weryfikacja',
        text: 'W kontrolowany sposób potwierdzamy, które luki da się wykorzystać i z jakim skutkiem.',
      },
      report: {
        title: 'Raport',
        text: 'Opisujemy ryzyko i zalecenia, a potem omawiamy je z zarządem oraz działem IT.',
      },
      retest: {
        title: 'Ponowny test',
        text: 'Po wprowadzeniu poprawek sprawdzamy ich skuteczność i aktualizujemy raport.',
      },
    },
  },
  standards: {
    id: 'standardy',
    label: 'Standardy',
    title: 'Według czego badamy',
    intro:
      'Opieramy się na uznanych normach i metodykach, więc inny audytor może sprawdzić nasze wyniki.',
    note: legalBasis(
      `§ 19 [rozporządzenia w sprawie KRI](${acts.kri}) z {law.kri} (Dz.U. 2024 poz. 773)`,
    ),
    table: {
      head: {
        standard: 'Standard',
        used: 'Zastosowanie',
      },
      rows: {
        iso27001: {
          standard: 'ISO/IEC 27001:2022',
          used: 'Zarządzanie bezpieczeństwem informacji',
        },
        iso22301: {
          standard: 'ISO 22301:2019',
          used: 'Zarządzanie ciągłością działania',
        },
        owaspAsvs: {
          standard: 'OWASP [[ASVS]] i WSTG',
          used: 'Wymagania i scenariusze testów dla aplikacji',
        },
        ptesNist: {
          standard: 'PTES i NIST SP 800-115',
          used: 'Planowanie i prowadzenie testów technicznych',
        },
        kriRegulation: {
          standard: 'KRI',
          used: 'Coroczny audyt bezpieczeństwa w podmiotach publicznych',
        },
      },
    },
  },
  benefits: {
    id: 'korzysci',
    label: 'Korzyści',
    title: 'Co zmienia się po audycie',
    items: {
      priorities: {
        title: 'Wiesz, od czego zacząć',
        text: 'Budżet trafia najpierw tam, gdzie ryzyko jest największe, a nie tam, gdzie najłatwiej coś kupić.',
      },
      dueDiligence: {
        title: 'Masz dowód staranności',
        text: 'Raport i wynik ponownego testu możesz pokazać klientowi, ubezpieczycielowi lub organowi nadzoru.',
      },
      teamLearns: {
        title: 'Zespół nie powtarza błędów',
        text: 'Administratorzy i programiści poznają przyczyny luk, więc łatwiej unikną ich w następnym projekcie.',
      },
    },
  },
  faq: {
    ...FAQ_HEADING,
    questions: {
      disruption: {
        question: 'Czy testy mogą zakłócić pracę systemów?',
        answer:
          'Takiego ryzyka nie da się całkiem wykluczyć, ale można je ograniczyć. Próby, które grożą awarią, wykonujemy w środowisku testowym lub w oknie serwisowym, a wskazana przez Ciebie osoba może w każdej chwili przerwać prace.',
      },
      testOrScan: {
        question: 'Czym test penetracyjny różni się od skanowania podatności?',
        answer:
          'Skaner porównuje systemy z bazą znanych luk. Tester sprawdza, jak da się te luki wykorzystać, i znajduje błędy, których skaner nie rozumie, na przykład w uprawnieniach lub w przebiegu płatności.',
      },
      frequency: {
        question: 'Jak często powtarzać audyt?',
        answer:
          'Radzimy raz w roku i po każdej dużej zmianie. Podmioty objęte rozporządzeniem w sprawie KRI muszą przeprowadzać audyt co najmniej raz w roku, a podmioty kluczowe co najmniej raz na {ksc.auditYears} {rok|lata|lat} (art. 15 ustawy o KSC).',
      },
      certificate: {
        question: 'Czy audyt kończy się certyfikatem?',
        answer:
          'Nie. Certyfikaty ISO wydają jednostki certyfikujące. Nasz audyt pokazuje, co poprawić przed ich wizytą.',
      },
    },
  },
  enquiry: {
    title: 'Ustalmy zakres audytu',
    intro:
      'Napisz, co mamy zbadać i na kiedy potrzebujesz raportu. Nie podawaj haseł ani adresów systemów.',
  },
};
