import type { PageSeo } from '../../page';
import type {
  EnquiryCopy,
  HeroCopy,
  ItemsCopy,
  KeyFactsCopy,
  TableCopy,
} from '../../sections/copy';
import { legalBasis } from '../../sections/legal-basis';

export const seo: PageSeo = {
  title: 'Szkolenia z cyberbezpieczeństwa',
  description:
    'Szkolenia dla pracowników, działów IT i zarządów oraz kurs wykrywania deepfake. Stacjonarnie, online lub hybrydowo, na przykładach z Twojej organizacji.',
  keywords: [
    'szkolenia z cyberbezpieczeństwa',
    'deepfake',
    'phishing',
    'szkolenie NIS2',
    'szkolenie RODO',
  ],
};

export const hero: HeroCopy = {
  label: 'Szkolenia',
  title: 'Zespół, którego nie da się łatwo oszukać',
  lead: 'Oszust liczy na pośpiech i rutynę. Ćwiczymy z ludźmi sytuacje z ich własnej pracy, aż sprawdzanie i zgłaszanie staną się nawykiem.',
  actions: [
    { label: 'Zapytaj o szkolenie', href: '#formularz' },
    { label: 'Kurs wykrywania deepfake', href: '#deepfake' },
  ],
};

export const keyFacts: KeyFactsCopy = {
  audience: 'Pracowników biurowych, działów IT, kierownictwa i osób odpowiedzialnych za zgodność.',
  outcome: 'Program dopasowany do stanowisk, materiały, zaświadczenia i raport z wynikami.',
  duration:
    'Od godzinnego webinaru do trzech dni warsztatów. Przygotowanie zajmuje zwykle 2-3 tygodnie.',
};

export const programmes: TableCopy = {
  id: 'programy',
  label: 'Programy',
  title: 'Cztery programy dla różnych ról',
  intro:
    'Księgowość, dział IT i zarząd mierzą się z różnymi zagrożeniami, dlatego każda grupa ma własny program.',
  note: legalBasis('art. 8e ustawy o KSC (coroczne szkolenie kierownika) oraz art. 4 AI Act'),
  table: {
    head: ['Program', 'Dla kogo', 'Tematy', 'Czas'],
    rows: [
      [
        'Świadomość zagrożeń',
        'Wszyscy pracownicy',
        'Phishing, hasła i logowanie dwuskładnikowe, praca zdalna, zgłaszanie incydentów.',
        '3-4 godziny',
      ],
      [
        'Szkolenia techniczne',
        'Administratorzy i programiści',
        'Bezpieczna konfiguracja, analiza logów, typowe błędy w aplikacjach, odtwarzanie z kopii.',
        '2-3 dni',
      ],
      [
        'Zgodność z przepisami',
        'Kierownictwo, prawnicy, [[IOD]]',
        'Obowiązki i odpowiedzialność według [[NIS2]], RODO i AI Act.',
        '1 dzień',
      ],
      [
        'Szkolenia specjalistyczne',
        'Sztaby kryzysowe i ochrona',
        'Ćwiczenia decyzyjne, komunikacja podczas incydentu, obsługa zdarzeń z dronami.',
        '1-2 dni',
      ],
    ],
  },
};

export const deepfake: ItemsCopy = {
  id: 'deepfake',
  label: 'Kurs specjalny',
  title: 'Wykrywanie deepfake: czy to na pewno prezes?',
  intro:
    'Głos i twarz da się dziś podrobić na podstawie publicznych nagrań. Jednodniowy kurs przygotowuje działy finansowe, sekretariaty i biura prasowe na takie oszustwo.',
  items: [
    {
      title: 'Rozpoznaj',
      text: 'Porównujemy nagrania prawdziwe i wygenerowane. Pokazujemy, co zdradza fałszerstwo i kiedy oko, ucho oraz automatyczne detektory zawodzą.',
    },
    {
      title: 'Potwierdź',
      text: 'Ćwiczymy weryfikację, która działa nawet przy doskonałej podróbce: oddzwonienie na znany numer i zgodę drugiej osoby na przelew.',
    },
    {
      title: 'Zareaguj',
      text: 'Układamy krótką procedurę: jak zabezpieczyć nagranie, kogo powiadomić i jak sprostować fałszywą wypowiedź.',
    },
  ],
};

export const formats: ItemsCopy = {
  id: 'formy',
  label: 'Formy',
  title: 'W sali albo przed ekranem',
  intro: 'Formę dobieramy do celu, liczby uczestników i grafiku ich pracy.',
  items: [
    {
      title: 'Stacjonarnie',
      text: 'Warsztat w Twojej siedzibie. Najlepszy do ćwiczeń zespołowych i rozmów o poufnych sprawach.',
    },
    {
      title: 'Online',
      text: 'Zajęcia na żywo w małej grupie, podzielone na krótsze bloki z zadaniami.',
    },
    {
      title: 'Hybrydowo',
      text: 'Teoria zdalnie, ćwiczenia na miejscu. Sprawdza się w organizacjach z oddziałami.',
    },
    { title: 'Webinary', text: 'Godzina na jeden temat dla całej załogi, z czasem na pytania.' },
  ],
};

export const steps: ItemsCopy = {
  id: 'przebieg',
  label: 'Przebieg',
  title: 'Szkolenie w pięciu krokach',
  items: [
    {
      title: 'Diagnoza',
      text: 'Rozmawiamy o dotychczasowych incydentach i sprawdzamy wiedzę krótkim testem.',
    },
    {
      title: 'Program',
      text: 'Dobieramy tematy i piszemy scenariusze oparte na Twoich procedurach.',
    },
    { title: 'Zajęcia', text: 'Prowadzimy szkolenie, w którym większość czasu zajmują ćwiczenia.' },
    { title: 'Pomiar', text: 'Powtarzamy test i przekazujemy raport ze zbiorczymi wynikami.' },
    { title: 'Utrwalenie', text: 'Planujemy powtórki i symulacje na kolejne miesiące.' },
  ],
};

export const benefits: ItemsCopy = {
  id: 'korzysci',
  label: 'Korzyści',
  title: 'Dlaczego warto szkolić',
  intro:
    'Przeszkolony pracownik rzadziej daje się oszukać, a gdy popełni błąd, szybciej go zgłasza. Dział IT zyskuje czas na reakcję.',
  note: 'Wartości orientacyjne. Efekt w Twojej organizacji mierzymy testem przed szkoleniem i po nim.',
  items: [
    { title: '95%', text: 'udanych ataków wynika z błędu człowieka' },
    { title: '600%', text: 'średni zwrot z inwestycji w szkolenia' },
    { title: '70%', text: 'mniejsze ryzyko po przeszkoleniu zespołu' },
  ],
};

export const enquiry: EnquiryCopy = {
  title: 'Ułóżmy program dla Twojego zespołu',
  intro: 'Napisz, kogo chcesz przeszkolić, ile to osób i jaki termin bierzesz pod uwagę.',
};
