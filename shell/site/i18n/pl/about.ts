import { routes, TO_FORM } from './routes';

export const about = {
  seo: {
    title: 'O nas',
    description:
      'Warszawska firma doradcza założona w {firm.founded} r. Audyty, szkolenia eksperckie, dokumentacja i testy systemów antydronowych dla administracji i biznesu.',
    keywords: 'firma doradcza, cyberbezpieczeństwo Warszawa, audyty, szkolenia, C-UAS',
  },
  hero: {
    label: 'O nas',
    title: 'Prawo i technika przy jednym stole',
    lead: 'Jesteśmy niewielką firmą doradczą z Warszawy. Od {firm.founded} r. pomagamy chronić informacje, systemy i obiekty. Pracujemy w Polsce i za granicą, po polsku i po angielsku.',
    actions: {
      write: { label: 'Napisz do nas', href: TO_FORM },
    },
  },
  drawing: {
    description:
      'Przekrój wału twierdzy z czterema liniami obrony: prawem, procedurami, techniką i ludźmi.',
    caption:
      'Przekrój wału twierdzy. Żadna linia obrony nie wystarcza sama, dlatego zajmujemy się wszystkimi.' /** From the outside in. */,
    layers: {
      law: { name: 'Prawo', note: 'stawia wymogi' },
      procedures: { name: 'Procedury', note: 'dają czas' },
      technology: { name: 'Technika', note: 'zatrzymuje atak' },
      people: { name: 'Ludzie', note: 'decydują' },
    },
  },
  principles: {
    id: 'zasady',
    label: 'Zasady',
    title: 'Jak pracujemy',
    intro:
      'Nasz zespół liczy {firm.staff} {osobę|osoby|osób}, więc rozmawiasz bezpośrednio z tymi, którzy wykonują pracę.',
    items: {
      evidence: {
        title: 'Sprawdzamy, zamiast zakładać',
        text: 'Procedurę porównujemy z praktyką, a kartę katalogową z pomiarem. Każdy wniosek w raporcie popieramy dowodem.',
      },
      speakPlainly: {
        title: 'Mówimy wprost',
        text: 'Oddzielamy to, czego wymaga prawo, od tego, co sami radzimy. Jeśli przepis Cię nie dotyczy, usłyszysz to na początku.',
      },
      knowledge: {
        title: 'Przekazujemy wiedzę',
        text: 'Po zakończeniu projektu Twój zespół umie sam utrzymywać i aktualizować to, co wspólnie zbudowaliśmy.',
      },
    },
  },
  practice: {
    id: 'czym-sie-zajmujemy',
    label: 'Specjalizacje',
    title: 'Czym się zajmujemy',
    intro: `Te same umiejętności wykorzystujemy we wdrożeniach [NIS2](${routes.nis2.path}), [RODO](${routes.rodo.path}) i [AI Act](${routes.aiAct.path}).`,
    items: {
      audits: {
        title: 'Audyty',
        text: `Badamy bezpieczeństwo informacji (ISO 27001), ciągłość działania (ISO 22301), ochronę danych i zgodność z ustawą o [[KSC]]. Prowadzimy też audyty przedakredytacyjne i sprawdzamy scenariusze awaryjne. [Każdy audyt](${routes.audits.path}) kończy się raportem z oceną ryzyka i rekomendacjami.`,
      },
      expertTraining: {
        title: 'Szkolenia eksperckie',
        text: `Uczymy pracowników, działy IT i kierownictwo na przykładach z ich pracy. Mamy też osobny [kurs wykrywania deepfake](${routes.training.path}#deepfake).`,
      },
      adviceDocumentation: {
        title: 'Doradztwo i dokumentacja',
        text: 'Piszemy polityki, procedury i analizy ryzyka. Urzędom pomagamy przejść na [[EZD]] i uporządkować [[JRWA]].',
      },
      cUas: {
        title: 'C-UAS',
        text: `Przygotowujemy obiekty do [ochrony przed dronami](${routes.drones.path}): od wizji lokalnej i analizy widma radiowego po dokumentację techniczną, audyt prawny i szkolenie kryzysowe.`,
      },
      performanceTesting: {
        title: 'Testy skuteczności',
        text: 'Mierzymy w terenie, jak systemy [[C-UAS]] wykrywają, śledzą i identyfikują drony. Wyniki opisujemy tak, by można było powtórzyć pomiar.',
      },
    },
  },
  clients: {
    id: 'dla-kogo',
    label: 'Klienci',
    title: 'Dla kogo jest nasza oferta',
    intro: 'Przede wszystkim dla organizacji, od których ciągłej pracy zależą inni.',
    items: {
      publicAdministration: {
        title: 'Administracja publiczna',
        text: 'Urzędy, samorządy i podległe im jednostki.',
      },
      criticalInfrastructure: {
        title: 'Infrastruktura krytyczna',
        text: 'Operatorzy wodociągów, transportu i łączności.',
      },
      industryEnergy: {
        title: 'Przemysł i energetyka',
        text: 'Zakłady produkcyjne, wytwórcy i dystrybutorzy energii.',
      },
      companies: {
        title: 'Firmy IT',
        text: 'Producenci oprogramowania i dostawcy usług cyfrowych.',
      },
      financialSector: {
        title: 'Sektor finansowy',
        text: 'Banki, ubezpieczyciele i instytucje płatnicze.',
      },
      individuals: {
        title: 'Osoby prywatne',
        text: 'Konsultacje i szkolenia z ochrony danych oraz wizerunku.',
      },
    },
  },
  enquiry: {
    title: 'Poznajmy się',
    intro: 'Opisz w kilku zdaniach swoją organizację i sprawę, w której możemy pomóc.',
  },
};
