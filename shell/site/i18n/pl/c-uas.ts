import { acts } from '../acts';
import { FAQ_HEADING, legalBasis } from './common';
import { routes, TO_FORM } from './routes';

export const drones = {
  seo: {
    title: 'C-UAS: testy i doradztwo antydronowe',
    description:
      'Niezależne doradztwo i testy systemów antydronowych: wizje lokalne, analiza widma, próby w terenie i audyt prawny. Nie sprzedajemy sprzętu.',
    keywords:
      'C-UAS, systemy antydronowe, wykrywanie dronów, testy zagłuszaczy, infrastruktura krytyczna',
  },
  hero: {
    label: 'Ochrona przed dronami',
    title: 'Sprawdzimy, czy Twój system wykryje drona',
    lead: 'Jesteśmy niezależnymi doradcami i nie sprzedajemy sprzętu. Pomożemy wybrać system [[C-UAS]], przetestujemy go na Twoim terenie i ustalimy, na jaką reakcję pozwala Ci prawo.',
    actions: {
      requestQuote: { label: 'Poproś o wycenę', href: TO_FORM },
      jamDrones: { label: 'Kto może zagłuszać drony', href: '#prawo' },
    },
  },
  drawing: {
    description:
      'Dron zbliża się do obiektu przez trzy strefy: wykrycia, śledzenia i identyfikacji.',
    caption:
      'Wykrycie, śledzenie, identyfikacja. W testach mierzymy, ile czasu na decyzję daje każda strefa.' /** From the outside in. */,
    stages: {
      detect: { name: 'Wykrycie', note: 'czy coś leci?' },
      track: { name: 'Śledzenie', note: 'dokąd zmierza?' },
      identify: { name: 'Identyfikacja', note: 'co to jest?' },
    },
    site: 'Chroniony obiekt',
  },
  keyFacts: {
    audience:
      'Zarządców obiektów, którzy planują zakup systemu, odbierają go lub chcą sprawdzić już działający.',
    outcome: 'Mapę pokrycia, raport z testów, ocenę prawną i procedurę dla ochrony.',
    duration:
      'Zwykle {duration.drones} {tydzień|tygodnie|tygodni}, w tym kilka dni w terenie. Termin zależy od pogody i wymaganych zgód.',
  },
  areas: {
    id: 'zastosowania',
    label: 'Obszary zastosowań',
    title: 'Gdzie dron staje się zagrożeniem',
    intro: 'Może obserwować, przenosić ładunek albo samą obecnością wstrzymać pracę obiektu.',
    items: {
      criticalInfrastructure: {
        title: 'Infrastruktura krytyczna',
        text: 'Elektrownie, stacje elektroenergetyczne, bazy paliw i ujęcia wody.',
      },
      airportsPorts: {
        title: 'Lotniska i porty',
        text: 'Miejsca, w których jeden lot potrafi zatrzymać cały ruch.',
      },
      industrialSites: {
        title: 'Zakłady przemysłowe',
        text: 'Instalacje chemiczne, magazyny i ośrodki badawcze.',
      },
      governmentSites: {
        title: 'Obiekty państwowe',
        text: 'Urzędy, jednostki wojskowe i zakłady karne.',
      },
      majorEvents: {
        title: 'Imprezy masowe',
        text: 'Mecze, koncerty i inne wydarzenia wymagające czasowej ochrony.',
      },
      dataCentres: {
        title: 'Centra danych',
        text: 'Chłodzenie, zasilanie i anteny odsłonięte od góry.',
      },
    },
  },
  scope: {
    id: 'zakres',
    label: 'Zakres usług',
    title: 'Od wizji lokalnej po szkolenie ochrony',
    intro:
      'Każdą usługę możesz zamówić osobno. Przed zakupem sprzętu radzimy zacząć od pierwszych trzech.',
    items: {
      siteSurveys: {
        title: 'Wizje lokalne',
        text: 'Wyznaczamy prawdopodobne kierunki nalotu, martwe pola i miejsca na czujniki.',
      },
      radioSpectrum: {
        title: 'Analiza widma radiowego',
        text: 'Mierzymy tło elektromagnetyczne i szukamy źródeł fałszywych alarmów.',
      },
      legalAudit: {
        title: 'Audyt prawny',
        text: 'Ustalamy, jakich środków wolno Ci użyć i jakie zgody są do tego potrzebne.',
      },
      technicalDocumentation: {
        title: 'Dokumentacja techniczna',
        text: 'Piszemy koncepcję ochrony, wymagania do przetargu i kryteria odbioru.',
      },
      communicationsTesting: {
        title: 'Badania łączności',
        text: 'Badamy łącza sterowania dronów oraz wpływ systemu na łączność w obiekcie.',
      },
      fieldTrials: {
        title: 'Testy terenowe',
        text: 'Wykonujemy loty według scenariuszy, na różnych wysokościach i trasach.',
      },
      jammerTests: {
        title: 'Testy zagłuszaczy',
        text: 'Sprawdzamy zasięg i skutki uboczne, wyłącznie z uprawnionym podmiotem i po uzyskaniu zgód.',
      },
      crisisTraining: {
        title: 'Szkolenia kryzysowe',
        text: 'Ćwiczymy z ochroną reakcję na alarm: od oceny sytuacji po powiadomienie służb.',
      },
    },
  },
  jamming: {
    id: 'prawo',
    label: 'Prawo',
    title: 'Kto może zagłuszać drony',
    intro:
      'Zniszczyć, unieruchomić lub przejąć drona wolno tylko w przypadkach wskazanych w ustawie, na przykład gdy zagraża życiu albo chronionemu obiektowi.',
    note: legalBasis(
      `art. 156ze [Prawa lotniczego](${acts.aviation}), art. 6zj [ustawy o zarządzaniu kryzysowym](${acts.crisisManagement}) oraz art. 138 i 447 [Prawa komunikacji elektronicznej](${acts.electronicCommunications})`,
    ),
    items: {
      stateAgencies: {
        title: 'Służby i formacje',
        tag: 'Tak, w ustawowych przypadkach',
        text: 'Zależnie od sytuacji uprawnienia mają między innymi Policja, Straż Graniczna, Służba Ochrony Państwa, wojsko, służby ochrony lotnisk i pracownicy [[SUFO]].',
      },
      criticalInfrastructure: {
        title: 'Operatorzy infrastruktury krytycznej',
        tag: 'Tak, pod warunkami',
        text: 'Od {law.jamming} mogą w tych samych przypadkach zdecydować o użyciu zagłuszaczy na czas działań swojej formacji ochronnej. Sprzęt i każde użycie zgłaszają ministrowi właściwemu do spraw wewnętrznych, Prezesowi [[UKE]] i wojskowemu organowi zarządzania częstotliwościami.',
      },
      otherCompanies: {
        title: 'Pozostałe firmy i osoby',
        tag: 'Nie',
        text: 'Nie mają takich uprawnień. Dotyczy to także firm doradczych, w tym naszej. Nadawanie bez wymaganego pozwolenia radiowego jest karalne. Pozostaje wykrywanie, dokumentowanie zdarzeń i wezwanie służb.',
      },
    },
  },
  tests: {
    id: 'testy',
    label: 'Pomiary',
    title: 'Testy skuteczności i raportowanie',
    intro:
      'Zapis lotu porównujemy z tym, co pokazał system. Raport zawiera wyniki, warunki pomiaru, mapę martwych pól i zalecenia. Scenariusze opieramy na dokumencie CWA 18150:2024, który obejmuje wykrywanie, śledzenie i identyfikację, ale nie neutralizację.',
    table: {
      head: {
        metric: 'Miara',
        check: 'Co sprawdzamy',
      },
      rows: {
        detectionRange: {
          metric: 'Zasięg wykrycia',
          check: 'Z jakiej odległości system zauważa drona z każdego kierunku.',
        },
        trackContinuity: {
          metric: 'Ciągłość śledzenia',
          check: 'Czy nie gubi celu za budynkiem lub nisko nad ziemią.',
        },
        identificationAccuracy: {
          metric: 'Trafność identyfikacji',
          check: 'Czy odróżnia drona od ptaka, a własną maszynę od obcej.',
        },
        falseAlarms: {
          metric: 'Fałszywe alarmy',
          check: 'Ile razy na dobę niepotrzebnie wzywa ochronę.',
        },
        responseTime: {
          metric: 'Czas reakcji',
          check: 'Ile sekund mija od wykrycia do decyzji operatora.',
        },
      },
    },
    button: {
      label: 'Porozmawiaj z nami o testach',
      href: routes.contact.path,
    },
  },
  faq: {
    ...FAQ_HEADING,
    questions: {
      detectionAlone: {
        question: 'Czy warto wykrywać drony, jeśli nie wolno ich zagłuszać?',
        answer:
          'Tak. Wczesny alarm pozwala wstrzymać prace, wycofać ludzi z zagrożonej strefy i wezwać Policję. Zapis trasy lotu pomaga później ustalić, skąd dron wystartował.',
      },
      sensors: {
        question: 'Który rodzaj czujnika jest najlepszy?',
        answer:
          'Żaden nie wystarcza sam. Odbiornik radiowy nie zauważy drona, który nie nadaje, radar może wziąć ptaka za drona, a skuteczność kamery zależy od pogody. Zestaw dobieramy po wizji lokalnej i pomiarze widma.',
      },
      beforeBuying: {
        question: 'Czy możecie przetestować system przed zakupem?',
        answer:
          'Tak, jeśli dostawca udostępni go do prób. Kilka systemów badamy według tych samych scenariuszy, dzięki czemu wyniki da się porównać i wpisać do umowy jako warunki odbioru.',
      },
    },
  },
  enquiry: {
    title: 'Poproś o wycenę',
    intro:
      'Skontaktujemy się w ciągu {response.answer} {godziny|godzin}. Podaj rodzaj obiektu i etap projektu, bez szczegółów jego ochrony.',
  },
};
