import { acts } from '../acts';
import { FAQ_HEADING, legalBasis } from './common';
import { TO_FORM } from './routes';

export const aiAct = {
  seo: {
    title: 'Zgodność z AI Act',
    description:
      'Klasyfikacja ryzyka systemów AI, system zarządzania jakością, dokumentacja techniczna i szkolenia. Aktualne terminy AI Act po zmianach z {ai.postponedIn} r.',
    keywords: 'AI Act, akt w sprawie sztucznej inteligencji, systemy wysokiego ryzyka, zgodność AI',
  },
  hero: {
    label: 'Zgodność z AI Act',
    title: 'Ustalimy, czego wymaga od Ciebie AI Act',
    lead: 'Ten sam model może poprawiać pisma albo oceniać kandydatów do pracy. Obowiązki zależą od zastosowania, więc najpierw określimy klasę ryzyka, a potem przygotujemy dokumentację.',
    actions: {
      ask: { label: 'Zapytaj o ocenę ryzyka', href: TO_FORM },
      seeDeadlines: { label: 'Zobacz terminy', href: '#terminy' },
    },
  },
  drawing: {
    description:
      'Piramida czterech klas ryzyka. Od szczytu: niedopuszczalne, wysokie, ograniczone i minimalne.',
    caption:
      'Cztery klasy ryzyka. Im wyżej trafia zastosowanie systemu, tym więcej obowiązków.' /** From the top down. */,
    tiers: {
      unacceptable: { name: 'Niedopuszczalne', note: 'zakaz' },
      high: { name: 'Wysokie', note: 'ścisłe wymagania' },
      limited: { name: 'Ograniczone', note: 'przejrzystość' },
      minimal: { name: 'Minimalne', note: 'zasady ogólne' },
    },
  },
  keyFacts: {
    audience: 'Dostawców systemów AI i podmiotów, które stosują je w swojej działalności.',
    outcome: 'Rejestr systemów z klasą ryzyka, plan dostosowania i wymaganą dokumentację.',
    duration:
      'Klasyfikacja trwa zwykle {duration.aiClassification} {tydzień|tygodnie|tygodni}, dostosowanie systemu wysokiego ryzyka {duration.aiHighRisk} {miesiąc|miesiące|miesięcy}.',
  },
  riskClasses: {
    id: 'klasy-ryzyka',
    label: 'Klasyfikacja',
    title: 'Cztery klasy ryzyka',
    intro:
      'Rozporządzenie ocenia zastosowanie, a nie technologię. W Polsce jego przestrzeganie nadzoruje Komisja Rozwoju i Bezpieczeństwa Sztucznej Inteligencji.',
    note: legalBasis(
      `[rozporządzenie (UE) 2024/1689](${acts.aiAct.pl}) oraz [ustawa z {ai.polishAct} o systemach sztucznej inteligencji](${acts.aiSystems}) (Dz.U. 2026 poz. 1003)`,
    ),
    table: {
      head: {
        class: 'Klasa',
        examples: 'Przykłady',
        consequence: 'Skutek',
      },
      rows: {
        unacceptableRisk: {
          class: 'Praktyki zakazane',
          examples:
            'Szkodliwa manipulacja, punktowa ocena obywateli, rozpoznawanie emocji w pracy i szkole.',
          consequence: 'Takich systemów nie wolno oferować ani używać (art. 5).',
        },
        highRisk: {
          class: 'Wysokie ryzyko',
          examples:
            'Rekrutacja, ocena zdolności kredytowej, biometria, edukacja, infrastruktura krytyczna.',
          consequence: 'System musi spełnić wymagania opisane niżej (art. 6, załączniki I i III).',
        },
        limitedRisk: {
          class: 'Ograniczone ryzyko',
          examples: 'Wirtualni asystenci, generatory tekstu, obrazu i głosu.',
          consequence: 'Trzeba uprzedzać o kontakcie z AI i oznaczać treści syntetyczne (art. 50).',
        },
        minimalRisk: {
          class: 'Minimalne ryzyko',
          examples: 'Filtry spamu, prognozy zapasów, korekta pisowni.',
          consequence: 'Z tą klasą nie wiążą się dodatkowe obowiązki.',
        },
      },
    },
  },
  services: {
    id: 'uslugi',
    label: 'Usługi',
    title: 'W czym pomagamy',
    intro: 'Zaczynamy od spisu narzędzi, także tych, po które pracownicy sięgnęli na własną rękę.',
    items: {
      riskAssessment: {
        title: 'Ocena ryzyka',
        text: 'Dla każdego systemu ustalamy klasę ryzyka i Twoją rolę: dostawcy albo podmiotu stosującego. Dostajesz rejestr z uzasadnieniem.',
      },
      qualityManagement: {
        title: 'System zarządzania jakością',
        text: 'Opracowujemy zasady projektowania, testowania i wprowadzania zmian, których art. 17 wymaga od dostawców systemów wysokiego ryzyka.',
      },
      technicalDocumentation: {
        title: 'Dokumentacja techniczna',
        text: 'Razem z Twoimi inżynierami opisujemy przeznaczenie systemu, dane, wyniki testów i znane ograniczenia.',
      },
      training: {
        title: 'Szkolenia',
        text: 'Rozwijamy kompetencje personelu w zakresie AI (art. 4): co wolno wpisać do narzędzia i jak sprawdzać jego odpowiedzi.',
      },
    },
  },
  calendar: {
    id: 'terminy',
    label: 'Kalendarz',
    title: 'Kluczowe daty',
    intro:
      'W lipcu {ai.postponedIn} r. Unia przesunęła terminy dla systemów wysokiego ryzyka. Starsze opracowania podają dla nich nieaktualne daty.',
    note: legalBasis(
      `art. 111 i 113 [AI Act](${acts.aiAct.pl}) w brzmieniu nadanym [rozporządzeniem (UE) 2026/1744](${acts.aiOmnibus.pl})`,
    ),
    deadlines: {
      prohibitions: {
        date: '{ai.prohibitions}',
        text: 'Zakazy z art. 5 i przepisy o kompetencjach w zakresie AI.',
      },
      generalModels: {
        date: '{ai.generalModels}',
        text: 'Obowiązki dostawców modeli ogólnego przeznaczenia, nadzór i kary.',
      },
      application: {
        date: '{ai.application}',
        text: 'Ogólne stosowanie rozporządzenia, w tym zasad przejrzystości.',
      },
      newProhibitions: {
        date: '{ai.newProhibitions}',
        text: 'Dwa nowe zakazy w art. 5. Obowiązek oznaczania treści obejmuje także starsze generatory.',
      },
      olderModels: {
        date: '{ai.olderModels}',
        text: 'Dostosowanie modeli ogólnego przeznaczenia wprowadzonych do obrotu przed {ai.generalModels}.',
      },
      highRiskUses: {
        date: '{ai.highRiskUses}',
        text: 'Wymagania dla systemów wysokiego ryzyka z załącznika III.',
      },
      highRiskProducts: {
        date: '{ai.highRiskProducts}',
        text: 'Wymagania dla AI wysokiego ryzyka w produktach z załącznika I.',
      },
    },
  },
  requirements: {
    id: 'wymagania',
    label: 'Wysokie ryzyko',
    title: 'Pięć wymagań dla systemów wysokiego ryzyka',
    intro: 'Wymagania z siedmiu artykułów rozporządzenia (art. 9-15) ujęliśmy w pięć grup.',
    items: {
      riskManagement: {
        title: 'Zarządzanie ryzykiem',
        tag: 'art. 9',
        text: 'Rozpoznawanie i ograniczanie zagrożeń przez cały cykl życia systemu.',
      },
      dataQuality: {
        title: 'Jakość i pochodzenie danych',
        tag: 'art. 10',
        text: 'Reprezentatywne zbiory danych, sprawdzone pod kątem błędów i stronniczości.',
      },
      documentationRecord: {
        title: 'Dokumentacja i rejestry',
        tag: 'art. 11-12',
        text: 'Opis techniczny i zapis zdarzeń, który pozwala odtworzyć działanie systemu.',
      },
      transparencyHuman: {
        title: 'Przejrzystość i nadzór',
        tag: 'art. 13-14',
        text: 'Zrozumiała instrukcja oraz człowiek, który może zatrzymać system.',
      },
      accuracyRobustness: {
        title: 'Dokładność i odporność',
        tag: 'art. 15',
        text: 'Zmierzona skuteczność, odporność na błędy i ochrona przed atakami.',
      },
    },
  },
  faq: {
    ...FAQ_HEADING,
    questions: {
      readyMadeTools: {
        question: 'Korzystamy tylko z gotowych narzędzi. Czy AI Act nas dotyczy?',
        answer:
          'Tak, jako podmiotu stosującego. Musisz przestrzegać zakazów z art. 5 i wspierać rozwój kompetencji personelu. Przy niektórych zastosowaniach dochodzą zasady przejrzystości lub przepisy o systemach wysokiego ryzyka. Obowiązków masz jednak znacznie mniej niż dostawca.',
      },
      fines: {
        question: 'Jakie kary przewiduje rozporządzenie?',
        answer:
          'Do {ai.prohibitedFine} mln euro lub {ai.prohibitedShare}% obrotu za zakazane praktyki, do {ai.dutiesFine} mln euro lub {ai.dutiesShare}% za naruszenie obowiązków operatora i zasad przejrzystości oraz do {ai.falseInformationFine} mln euro lub {ai.falseInformationShare}% za podanie nieprawdziwych informacji (art. 99). Granicą jest wyższa wartość, a dla małych i średnich firm niższa.',
      },
      waiting: {
        question: 'Skoro terminy przesunięto, czy możemy poczekać?',
        answer:
          'Przesunięcie dotyczy systemów wysokiego ryzyka. Dotychczasowe zakazy i zasady przejrzystości już obowiązują. Pochodzenie danych i wyniki testów najłatwiej też opisać podczas budowy systemu, a nie po jej zakończeniu.',
      },
      gdpr: {
        question: 'Czy AI Act zastępuje RODO?',
        answer:
          'Nie. Jeśli system przetwarza dane osobowe, stosuje się oba rozporządzenia. Ocenę ryzyka AI i ocenę skutków dla ochrony danych prowadzimy wtedy razem, żeby nie pytać dwa razy o to samo.',
      },
    },
  },
  enquiry: {
    title: 'Ustalmy klasę Twoich systemów',
    intro: 'Napisz, do czego używasz AI i czy budujesz własne systemy, czy kupujesz gotowe.',
  },
};
