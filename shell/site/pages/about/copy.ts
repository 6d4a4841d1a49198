import type { PageSeo } from '../../page';
import type { EnquiryCopy, HeroCopy, ItemsCopy } from '../../sections/copy';

export const seo: PageSeo = {
  title: 'O nas',
  description:
    'Warszawska firma doradcza założona w 2024 r. Audyty, szkolenia eksperckie, dokumentacja i testy systemów antydronowych dla administracji i biznesu.',
  keywords: ['firma doradcza', 'cyberbezpieczeństwo Warszawa', 'audyty', 'szkolenia', 'C-UAS'],
};

export const hero: HeroCopy = {
  label: 'O nas',
  title: 'Prawo i technika przy jednym stole',
  lead: 'Jesteśmy niewielką firmą doradczą z Warszawy. Od 2024 r. pomagamy chronić informacje, systemy i obiekty. Pracujemy w Polsce i za granicą, po polsku i po angielsku.',
  actions: [{ label: 'Napisz do nas', href: '#formularz' }],
};

export const principles: ItemsCopy = {
  id: 'zasady',
  label: 'Zasady',
  title: 'Jak pracujemy',
  intro: 'Nasz zespół liczy 5-10 osób, więc rozmawiasz bezpośrednio z tymi, którzy wykonują pracę.',
  items: [
    {
      title: 'Sprawdzamy, zamiast zakładać',
      text: 'Procedurę porównujemy z praktyką, a kartę katalogową z pomiarem. Każdy wniosek w raporcie popieramy dowodem.',
    },
    {
      title: 'Mówimy wprost',
      text: 'Oddzielamy to, czego wymaga prawo, od tego, co sami radzimy. Jeśli przepis Cię nie dotyczy, usłyszysz to na początku.',
    },
    {
      title: 'Przekazujemy wiedzę',
      text: 'Po zakończeniu projektu Twój zespół umie sam utrzymywać i aktualizować to, co wspólnie zbudowaliśmy.',
    },
  ],
};

export const practice: ItemsCopy = {
  id: 'czym-sie-zajmujemy',
  label: 'Specjalizacje',
  title: 'Czym się zajmujemy',
  intro:
    'Te same umiejętności wykorzystujemy we wdrożeniach [NIS2](/uslugi/nis2), [RODO](/uslugi/rodo) i [AI Act](/uslugi/ai-act).',
  items: [
    {
      title: 'Audyty',
      text: 'Badamy bezpieczeństwo informacji (ISO 27001), ciągłość działania (ISO 22301), ochronę danych i zgodność z ustawą o [[KSC]]. Prowadzimy też audyty przedakredytacyjne i sprawdzamy scenariusze awaryjne. [Każdy audyt](/uslugi/audyty) kończy się raportem z oceną ryzyka i rekomendacjami.',
    },
    {
      title: 'Szkolenia eksperckie',
      text: 'Uczymy pracowników, działy IT i kierownictwo na przykładach z ich pracy. Mamy też osobny [kurs wykrywania deepfake](/uslugi/szkolenia#deepfake).',
    },
    {
      title: 'Doradztwo i dokumentacja',
      text: 'Piszemy polityki, procedury i analizy ryzyka. Urzędom pomagamy przejść na [[EZD]] i uporządkować [[JRWA]].',
    },
    {
      title: 'C-UAS',
      text: 'Przygotowujemy obiekty do [ochrony przed dronami](/uslugi/c-uas): od wizji lokalnej i analizy widma radiowego po dokumentację techniczną, audyt prawny i szkolenie kryzysowe.',
    },
    {
      title: 'Testy skuteczności',
      text: 'Mierzymy w terenie, jak systemy [[C-UAS]] wykrywają, śledzą i identyfikują drony. Wyniki opisujemy tak, by można było powtórzyć pomiar.',
    },
  ],
};

export const clients: ItemsCopy = {
  id: 'dla-kogo',
  label: 'Klienci',
  title: 'Dla kogo jest nasza oferta',
  intro: 'Przede wszystkim dla organizacji, od których ciągłej pracy zależą inni.',
  items: [
    { title: 'Administracja publiczna', text: 'Urzędy, samorządy i podległe im jednostki.' },
    { title: 'Infrastruktura krytyczna', text: 'Operatorzy wodociągów, transportu i łączności.' },
    {
      title: 'Przemysł i energetyka',
      text: 'Zakłady produkcyjne, wytwórcy i dystrybutorzy energii.',
    },
    { title: 'Firmy IT', text: 'Producenci oprogramowania i dostawcy usług cyfrowych.' },
    { title: 'Sektor finansowy', text: 'Banki, ubezpieczyciele i instytucje płatnicze.' },
    { title: 'Osoby prywatne', text: 'Konsultacje i szkolenia z ochrony danych oraz wizerunku.' },
  ],
};

export const enquiry: EnquiryCopy = {
  title: 'Poznajmy się',
  intro: 'Opisz w kilku zdaniach swoją organizację i sprawę, w której możemy pomóc.',
};
