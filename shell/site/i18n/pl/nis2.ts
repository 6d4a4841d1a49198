import { acts } from '../acts';
import { FAQ_HEADING, legalBasis } from './common';
import { TO_FORM } from './routes';
import { selfCheck } from './self-check';

export const nis2 = {
  seo: {
    title: 'Wdrożenie NIS2 i ustawy o KSC',
    description:
      'Sprawdź, czy jesteś podmiotem kluczowym lub ważnym. Audyt zgodności, dokumentacja i szkolenia zgodne z NIS2 i ustawą o KSC, zwykle w {duration.nis2} {miesiąc|miesiące|miesięcy}.',
    keywords: 'NIS2, ustawa o KSC, podmiot kluczowy, podmiot ważny, audyt NIS2, SZBI',
  },
  hero: {
    label: 'Zgodność z NIS2',
    title: 'Wdrażamy NIS2 razem z Twoim zespołem',
    lead: 'Sprawdzimy, czy obejmuje Cię ustawa o [[KSC]], która wprowadza [[NIS2]] w Polsce. Jeśli tak, wskażemy braki, opracujemy procedury i przeszkolimy personel.',
    actions: {
      checkStatus: { label: 'Sprawdź swój status', href: '#test' },
      ask: { label: 'Zapytaj o wdrożenie', href: TO_FORM },
    },
  },
  drawing: {
    description:
      'Trzy terminy po wykryciu incydentu poważnego: wczesne ostrzeżenie w ciągu {ksc.warningHours} {godziny|godzin}, zgłoszenie w ciągu {ksc.notificationHours} {godziny|godzin} i sprawozdanie końcowe w ciągu miesiąca od zgłoszenia.',
    caption:
      'Terminy zgłaszania incydentu poważnego (art. 11 ustawy o KSC). Dwa pierwsze biegną od wykrycia, trzeci od zgłoszenia.',
    start: 'wykrycie',
    deadlines: {
      warning: { name: '{ksc.warningHours} {godzina|godziny|godzin}', note: 'wczesne ostrzeżenie' },
      notification: {
        name: '{ksc.notificationHours} {godzina|godziny|godzin}',
        note: 'zgłoszenie incydentu',
      },
      report: { name: 'miesiąc później', note: 'sprawozdanie końcowe' },
    },
  },
  keyFacts: {
    audience: 'Średnich i dużych firm z sektorów kluczowych i ważnych oraz podmiotów publicznych.',
    outcome: 'Raport z listą braków, komplet dokumentacji i przeszkolony zespół.',
    duration:
      'Typowe wdrożenie zajmuje {duration.nis2} {miesiąc|miesiące|miesięcy}, w tym około miesiąca na audyt.',
  },
  overview: {
    id: 'czym-jest-nis2',
    label: 'Przepisy',
    title: 'Czym jest NIS2',
    note: legalBasis(
      `[dyrektywa (UE) 2022/2555](${acts.nis2.pl}) oraz [ustawa o krajowym systemie cyberbezpieczeństwa](${acts.ksc}), zmieniona [ustawą z {ksc.amended}](${acts.kscAmendment}) (Dz.U. 2026 poz. 252)`,
    ),
    paragraphs: {
      nis2Directive:
        'NIS2 to unijna dyrektywa, która ustala wspólne minimum cyberbezpieczeństwa dla usług, od których zależą państwo i gospodarka. Polska ustawa dzieli objęte nią organizacje na **podmioty kluczowe** i **podmioty ważne**.',
      duties:
        'Jedne i drugie muszą prowadzić [[SZBI]] (art. 8): szacować ryzyko, dbać o ciągłość działania i kontrolować dostawców. Incydent poważny zgłaszają do sektorowego [[CSIRT]] (art. 11). Kierownik podmiotu odpowiada za te obowiązki także wtedy, gdy powierzy je komuś innemu (art. 8c).',
    },
  },
  scope: {
    id: 'kogo-dotyczy',
    label: 'Zakres',
    title: 'Kto musi wdrożyć NIS2',
    intro:
      'Decydują sektor i wielkość (art. 5). Próg to co najmniej {size.smallStaff} pracowników albo obrót i suma bilansowa jednocześnie powyżej {size.smallTurnover} mln euro. Część podmiotów, w tym operatorzy telekomunikacyjni i dostawcy DNS, podlega ustawie bez względu na wielkość.',
    checklists: {
      essentialSectors: {
        title: 'Sektory kluczowe (załącznik nr 1)',
        entries: {
          energy: 'Energia',
          transport: 'Transport',
          finance: 'Bankowość i infrastruktura rynków finansowych',
          health: 'Ochrona zdrowia',
          water: 'Zaopatrzenie w wodę pitną i jej dystrybucja',
          sewage: 'Zbiorowe odprowadzanie ścieków',
          digitalInfrastructure: 'Infrastruktura cyfrowa',
          ictServices: 'Zarządzanie usługami [[ICT]]',
          space: 'Przestrzeń kosmiczna',
          publicBodies: 'Podmioty publiczne',
        },
      },
      importantSectors: {
        title: 'Sektory ważne (załącznik nr 2)',
        entries: {
          post: 'Usługi pocztowe',
          nuclear: 'Inwestycje energetyki jądrowej',
          waste: 'Gospodarowanie odpadami',
          chemicals: 'Produkcja, wytwarzanie i dystrybucja chemikaliów',
          food: 'Produkcja, przetwarzanie i dystrybucja żywności',
          manufacturing:
            'Produkcja wyrobów medycznych, elektroniki, urządzeń elektrycznych, maszyn i środków transportu',
          digitalProviders: 'Dostawcy usług cyfrowych',
          research: 'Badania naukowe',
          publicBodies: 'Podmioty publiczne',
        },
      },
    },
  },
  selfCheck: {
    id: 'test',
    label: 'Test',
    title: 'Czy ustawa Cię obejmuje?',
    intro:
      'Kilka pytań, bez podawania nazwy firmy. Poznasz swój prawdopodobny status, podstawę prawną i terminy.',
    words: selfCheck,
  },
  services: {
    id: 'uslugi',
    label: 'Usługi',
    title: 'Trzy etapy wdrożenia',
    intro:
      'Możesz zamówić całość albo jeden etap. Szkolenia prowadzimy równolegle z pracą nad dokumentami.',
    items: {
      complianceAudit: {
        title: 'Audyt zgodności',
        tag: '{duration.nis2Audit} {tydzień|tygodnie|tygodni}',
        text: 'Potwierdzamy status podmiotu i porównujemy stan faktyczny z ustawą. Dostajesz raport z oceną ryzyka, listą braków i planem działań, który można przedstawić zarządowi.',
      },
      documentsProcedures: {
        title: 'Dokumentacja i procedury',
        tag: '{duration.nis2Documents} {miesiąc|miesiące|miesięcy}',
        text: 'Opracowujemy politykę bezpieczeństwa, analizę ryzyka, plany ciągłości działania i wymagania dla dostawców. Procedurę zgłaszania incydentów sprawdzamy podczas ćwiczenia.',
      },
      staffTraining: {
        title: 'Szkolenia personelu',
        tag: '{duration.nis2Training} {tydzień|tygodnie|tygodni}',
        text: 'Osobno szkolimy kierownictwo, dział IT i pozostałych pracowników. Dokumentujemy też coroczne szkolenie kierownika podmiotu, jak wymaga art. 8e.',
      },
    },
  },
  calendar: {
    id: 'terminy',
    label: 'Kalendarz',
    title: 'Kluczowe terminy',
    intro:
      'Dotyczą podmiotów, które spełniały kryteria w dniu wejścia nowelizacji w życie. Kto spełni je później, ma {ksc.registrationMonths} {miesiąc|miesiące|miesięcy} na wniosek o wpis, {ksc.dutiesMonths} na wdrożenie i {ksc.firstAuditMonths} na pierwszy audyt.',
    note: legalBasis(
      `art. 33 i 35 [ustawy nowelizującej](${acts.kscAmendment}) oraz art. 7c, 15 i 16 [ustawy o KSC](${acts.ksc})`,
    ),
    deadlines: {
      inForce: { date: '{ksc.inForce}', text: 'Wejście w życie nowelizacji ustawy o KSC.' },
      registration: {
        date: '{ksc.registration}',
        text: 'Koniec terminu na wniosek o wpis do wykazu podmiotów kluczowych i ważnych.',
      },
      duties: {
        date: '{ksc.duties}',
        text: 'Do tego dnia trzeba wdrożyć wymagania ustawy o KSC. Trzeba też zacząć korzystać z systemu S46.',
      },
      firstAudit: {
        date: '{ksc.firstAudit}',
        text: 'Termin pierwszego audytu podmiotów kluczowych. Po tej dacie można nakładać zwykłe kary pieniężne.',
      },
    },
  },
  faq: {
    ...FAQ_HEADING,
    questions: {
      missedRegistration: {
        question: 'Nie złożyliśmy wniosku o wpis do wykazu. Co teraz?',
        answer:
          'Ustal swój status i, jeśli podlegasz ustawie, złóż wniosek bez dalszej zwłoki. Brak wpisu nie zwalnia z obowiązków. Podmioty publiczne, operatorzy telekomunikacyjni, dostawcy usług zaufania i podmioty krytyczne trafiają do wykazu z urzędu.',
      },
      fines: {
        question: 'Jakie kary przewiduje ustawa?',
        answer:
          'Dla podmiotu kluczowego do {ksc.essentialFine} mln euro lub {ksc.essentialShare}% przychodów (granicą jest wyższa kwota), dla ważnego do {ksc.importantFine} mln euro lub {ksc.importantShare}% (art. 73). Za naruszenie powodujące poważne zagrożenie grozi do {ksc.seriousThreatFine} mln zł. Kierownika można ukarać kwotą do {ksc.managerShare}% wynagrodzenia, a w podmiocie publicznym do {ksc.publicManagerShare}% (art. 73a).',
      },
      certificate: {
        question: 'Czy potrzebujemy certyfikatu ISO 27001?',
        answer:
          'Nie. Art. 8 wymaga działającego systemu zarządzania bezpieczeństwem informacji, a nie certyfikatu. Jeśli stosujesz już tę normę, wykorzystamy istniejące dokumenty i uzupełnimy tylko braki.',
      },
      statutoryAudit: {
        question: 'Czy po wdrożeniu przeprowadzicie też audyt ustawowy?',
        answer:
          'Nie od razu. Audytu nie może prowadzić osoba, która w ciągu ostatniego roku wykonywała w podmiocie zadania z zakresu cyberbezpieczeństwa (art. 15 ust. 2a). Przygotujemy Cię do spotkania z niezależnym audytorem.',
      },
    },
  },
  enquiry: {
    title: 'Zaplanujmy wdrożenie NIS2',
    intro: 'Napisz, w jakim sektorze działasz i ile osób zatrudniasz. Odpowiemy, od czego zacząć.',
  },
};
