import { acts } from '../acts';
import { FAQ_HEADING, legalBasis } from './common';
import { TO_FORM } from './routes';

export const training = {
  seo: {
    title: 'Szkolenia z cyberbezpieczeństwa',
    description:
      'Szkolenia dla pracowników, działów IT i zarządów oraz kurs wykrywania deepfake. Stacjonarnie, online lub hybrydowo, na przykładach z Twojej organizacji.',
    keywords: 'szkolenia z cyberbezpieczeństwa, deepfake, phishing, szkolenie NIS2, szkolenie RODO',
  },
  hero: {
    label: 'Szkolenia',
    title: 'Zespół, którego nie da się łatwo oszukać',
    lead: 'Uczymy pracowników, dział IT i kierownictwo rozpoznawać oszustwa i ataki. Ćwiczymy na przykładach z ich codziennej pracy, żeby sprawdzanie i zgłaszanie weszły im w nawyk.',
    actions: {
      ask: { label: 'Zapytaj o szkolenie', href: TO_FORM },
      deepfakeDetection: { label: 'Kurs wykrywania deepfake', href: '#deepfake' },
    },
  },
  drawing: {
    description:
      'Po jednym szkoleniu czujność szybko spada. Z powtórkami co kwartał rośnie i utrzymuje się przez cały rok.',
    caption:
      'Schemat rocznego programu. Krótkie powtórki utrwalają wiedzę, która po jednym szkoleniu szybko ulatuje.' /** One a quarter. */,
    sessions: {
      training: { name: 'szkolenie', note: 'I kw.' },
      drill: { name: 'symulacja', note: 'II kw.' },
      webinar: { name: 'webinar', note: 'III kw.' },
      exercise: { name: 'ćwiczenie', note: 'IV kw.' },
    },
    axis: 'czujność zespołu',
    withoutRefreshers: 'bez powtórek',
  },
  keyFacts: {
    audience:
      'Pracowników biurowych, działów IT, kierownictwa i osób odpowiedzialnych za zgodność.',
    outcome: 'Program dopasowany do stanowisk, materiały, zaświadczenia i raport z wynikami.',
    duration:
      'Od godzinnego webinaru do trzech dni warsztatów. Przygotowanie zajmuje zwykle {duration.trainingPreparation} {tydzień|tygodnie|tygodni}.',
  },
  programmes: {
    id: 'programy',
    label: 'Programy',
    title: 'Cztery programy dla różnych ról',
    intro:
      'Księgowość, dział IT i zarząd mierzą się z różnymi zagrożeniami, dlatego każda grupa ma własny program.',
    note: legalBasis(
      `art. 8e [ustawy o KSC](${acts.ksc}) (coroczne szkolenie kierownika) oraz art. 4 [AI Act](${acts.aiAct.pl})`,
    ),
    table: {
      head: {
        programme: 'Program',
        audience: 'Dla kogo',
        topics: 'Tematy',
        length: 'Czas',
      },
      rows: {
        securityAwareness: {
          programme: 'Świadomość zagrożeń',
          audience: 'Wszyscy pracownicy',
          topics:
            'Phishing, hasła i logowanie dwuskładnikowe, praca zdalna, zgłaszanie incydentów.',
          length: '{duration.awarenessCourse} {godzina|godziny|godzin}',
        },
        technicalTraining: {
          programme: 'Szkolenia techniczne',
          audience: 'Administratorzy i programiści',
          topics:
            'Bezpieczna konfiguracja, analiza logów, typowe błędy w aplikacjach, odtwarzanie z kopii.',
          length: '{duration.technicalCourse} {dzień|dni}',
        },
        regulatoryCompliance: {
          programme: 'Zgodność z przepisami',
          audience: 'Kierownictwo, prawnicy, [[IOD]]',
          topics: 'Obowiązki i odpowiedzialność według [[NIS2]], RODO i AI Act.',
          length: '{duration.complianceCourse} {dzień|dni}',
        },
        specialistTraining: {
          programme: 'Szkolenia specjalistyczne',
          audience: 'Sztaby kryzysowe i ochrona',
          topics: 'Ćwiczenia decyzyjne, komunikacja podczas incydentu, obsługa zdarzeń z dronami.',
          length: '{duration.specialistCourse} {dzień|dni}',
        },
      },
    },
  },
  deepfake: {
    id: 'deepfake',
    label: 'Kurs specjalny',
    title: 'Wykrywanie deepfake: czy to na pewno prezes?',
    intro:
      'Głos i twarz da się dziś podrobić na podstawie publicznych nagrań. Jednodniowy kurs przygotowuje działy finansowe, sekretariaty i biura prasowe na takie oszustwo.',
    items: {
      recognise: {
        title: 'Rozpoznaj',
        text: 'Porównujemy nagrania prawdziwe i wygenerowane. Pokazujemy, co zdradza fałszerstwo i kiedy oko, ucho oraz automatyczne detektory zawodzą.',
      },
      verify: {
        title: 'Potwierdź',
        text: 'Ćwiczymy weryfikację, która działa nawet przy doskonałej podróbce: oddzwonienie na znany numer i zgodę drugiej osoby na przelew.',
      },
      respond: {
        title: 'Zareaguj',
        text: 'Układamy krótką procedurę: jak zabezpieczyć nagranie, kogo powiadomić i jak sprostować fałszywą wypowiedź.',
      },
    },
    voiceSample: {
      label: 'głos syntetyczny',
      description: 'Schemat nagrania, w które wklejono fragment wygenerowany przez AI.',
    },
  },
  formats: {
    id: 'formy',
    label: 'Formy',
    title: 'W sali albo przed ekranem',
    intro: 'Formę dobieramy do celu, liczby uczestników i grafiku ich pracy.',
    items: {
      site: {
        title: 'Stacjonarnie',
        text: 'Warsztat w Twojej siedzibie. Najlepszy do ćwiczeń zespołowych i rozmów o poufnych sprawach.',
      },
      online: {
        title: 'Online',
        text: 'Zajęcia na żywo w małej grupie, podzielone na krótsze bloki z zadaniami.',
      },
      hybrid: {
        title: 'Hybrydowo',
        text: 'Teoria zdalnie, ćwiczenia na miejscu. Sprawdza się w organizacjach z oddziałami.',
      },
      webinars: {
        title: 'Webinary',
        text: 'Godzina na jeden temat dla całej załogi, z czasem na pytania.',
      },
    },
  },
  steps: {
    id: 'przebieg',
    label: 'Przebieg',
    title: 'Szkolenie w pięciu krokach',
    items: {
      assess: {
        title: 'Diagnoza',
        text: 'Rozmawiamy o dotychczasowych incydentach i sprawdzamy wiedzę krótkim testem.',
      },
      design: {
        title: 'Program',
        text: 'Dobieramy tematy i piszemy scenariusze oparte na Twoich procedurach.',
      },
      teach: {
        title: 'Zajęcia',
        text: 'Prowadzimy szkolenie, w którym większość czasu zajmują ćwiczenia.',
      },
      measure: {
        title: 'Pomiar',
        text: 'Powtarzamy test i przekazujemy raport ze zbiorczymi wynikami.',
      },
      reinforce: {
        title: 'Utrwalenie',
        text: 'Planujemy powtórki i symulacje na kolejne miesiące.',
      },
    },
  },
  benefits: {
    id: 'korzysci',
    label: 'Korzyści',
    title: 'Dlaczego warto szkolić',
    intro:
      'Przeszkolony pracownik rzadziej daje się oszukać, a gdy popełni błąd, szybciej go zgłasza. Dział IT zyskuje czas na reakcję.',
    note: 'Wartości orientacyjne. Efekt w Twojej organizacji mierzymy testem przed szkoleniem i po nim.',
    items: {
      humanError: { title: '{claims.humanError}', text: 'udanych ataków wynika z błędu człowieka' },
      returnOnInvestment: {
        title: '{claims.returnOnInvestment}',
        text: 'średni zwrot z inwestycji w szkolenia',
      },
      riskCut: { title: '{claims.riskCut}', text: 'mniejsze ryzyko po przeszkoleniu zespołu' },
    },
  },
  faq: {
    ...FAQ_HEADING,
    questions: {
      mandatory: {
        question: 'Czy szkolenia z cyberbezpieczeństwa są obowiązkowe?',
        answer:
          'Kierownik podmiotu kluczowego lub ważnego musi przejść udokumentowane szkolenie w każdym roku kalendarzowym (art. 8e ustawy o KSC). Dyrektywa NIS2 wymienia też szkolenia personelu wśród podstawowych środków zarządzania ryzykiem (art. 21 ust. 2).',
      },
      groupSize: {
        question: 'Ile osób może liczyć grupa?',
        answer:
          'Warsztaty najlepiej wychodzą w grupach do kilkunastu osób, bo wtedy każdy zdąży wykonać ćwiczenia. Większy zespół dzielimy na tury albo zaczynamy od wspólnego webinaru.',
      },
      certificates: {
        question: 'Czy uczestnicy dostają zaświadczenia?',
        answer:
          'Tak, imienne, z datą i zakresem zajęć. Organizacja otrzymuje dodatkowo program i listę obecności, które może okazać podczas audytu lub kontroli.',
      },
      simulations: {
        question: 'Czy symulacja ataku nie zniechęci pracowników?',
        answer:
          'Nie, jeśli służy nauce, a nie szukaniu winnych. Zasady uzgadniamy wcześniej z kierownictwem, wyniki podajemy zbiorczo, a za najważniejszą miarę uznajemy liczbę zgłoszeń, nie liczbę pomyłek.',
      },
    },
  },
  enquiry: {
    title: 'Ułóżmy program dla Twojego zespołu',
    intro: 'Napisz, kogo chcesz przeszkolić, ile to osób i jaki termin bierzesz pod uwagę.',
  },
};
