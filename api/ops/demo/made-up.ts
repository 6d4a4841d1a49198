import type { SavedReplyFields } from '#contract/saved-replies';
import type { Service } from '#contract/services';

// Every name says that it is invented, and every address is under a domain reserved for examples.

export const PEOPLE = [
  ['Anna', 'Przykładowa', 'Fikcyjne Wodociągi sp. z o.o.'],
  ['Jan', 'Testowy', 'Urząd Gminy Zmyślonej'],
  ['Żaneta', 'Próbna', 'Wymyślony Szpital Powiatowy'],
  ['Łukasz', 'Zmyślony', 'Energia Na Niby S.A.'],
  ['Maria', 'Pokazowa', 'Nieistniejący Bank Spółdzielczy'],
  ['Piotr', 'Fikcyjny', null],
  ['Ewa', 'Umowna', 'Port Lotniczy Nigdzie'],
  ['Tomasz', 'Wzorcowy', 'Atrapa Logistyka'],
  ['Zofia', 'Makietowa', 'Przykładowe Zakłady Chemiczne'],
  ['Marek', 'Pozorny', 'Makieta Software'],
  ['Hanna', 'Urojona', 'Uczelnia Teoretyczna'],
] as const;

export const ENQUIRIES: [Service | null, string][] = [
  [
    'nis2',
    'Dzień dobry,\n\nzatrudniamy 140 osób i nie wiemy, czy jesteśmy podmiotem kluczowym, czy ważnym. Zarząd oczekuje planu działań do końca kwartału.\n\nProszę o propozycję audytu zgodności i orientacyjny koszt. Siedziba: Łódź.',
  ],
  ['rodo', 'Wdrażamy monitoring wizyjny w trzech budynkach. Czy potrzebujemy oceny skutków?'],
  ['audit', 'Prosimy o wycenę testów penetracyjnych portalu klienta i aplikacji mobilnej.'],
  ['nis2', 'Szukamy pomocy przy analizie ryzyka i procedurze zgłaszania incydentów.'],
  ['c-uas', 'Nad naszym terenem kilka razy zauważono drona. Chcemy umówić wizję lokalną.'],
  [
    'training',
    'Interesuje nas szkolenie z rozpoznawania deepfake dla 25 osób, najlepiej w Gdańsku.',
  ],
  ['ai-act', 'Używamy modelu do wstępnej oceny kandydatów. Czy to system wysokiego ryzyka?'],
  ['audit', 'Przygotowujemy się do certyfikacji ISO 27001. Ile trwa audyt wstępny?'],
  ['nis2', 'Nasz odbiorca wymaga od dostawców oświadczenia o zgodności z NIS2. Od czego zacząć?'],
  [null, 'Proszę o kontakt w sprawie stałej współpracy doradczej.'],
];

/** Real, though it has the marks of spam. */
export const INCIDENT_REPORT =
  'Ktoś włamał się do naszego sklepu i dokleja do stron frazy „casino” i „free spins” z linkiem https://kasyno.example. Prosimy o pilną pomoc.';

export const PARTNERS = [
  { name: 'Kancelaria Przykład', origin: 'https://kancelaria.example' },
  { name: 'Portal Zmyślony', origin: 'https://www.portal.example' },
] as const;

export const COLLEAGUE = 'ola.przykladowa';

export const ACCOUNTS = [
  { username: COLLEAGUE, role: 'consultant', fullName: 'Ola Przykładowa' },
  { username: 'igor.niebyly', role: 'consultant', fullName: 'Igor Niebyły' },
  { username: 'marta.bajkowa', role: 'marketing', fullName: 'Marta Bajkowa' },
] as const;

export const REPLY =
  'dziękujemy za zapytanie. Proponuję krótką rozmowę, na której ustalimy zakres prac. Czy pasuje Państwu czwartek o 10.00?';

export const SAVED_REPLIES: SavedReplyFields[] = [
  {
    title: 'Zaproszenie na rozmowę',
    lang: 'pl',
    text: 'dziękujemy za zapytanie o usługę „{usługa}”. Proponuję krótką rozmowę, na której ustalimy zakres prac. Który termin w tym tygodniu Państwu odpowiada?',
  },
  {
    title: 'Prośba o szczegóły',
    lang: 'pl',
    text: 'aby przygotować wycenę dla {firma}, potrzebujemy trzech informacji:\n\n1. liczby pracowników,\n2. liczby lokalizacji,\n3. oczekiwanego terminu.',
  },
  {
    title: 'Invitation to a call',
    lang: 'en',
    text: 'Thank you for your enquiry, {imię}. I suggest a short call to agree on the scope. Which day this week would suit you?',
  },
];

/** Evenly scattered over [0, 1), and the same on every run. */
export function scatter(index: number, series: number): number {
  return (index * Math.sqrt(series)) % 1;
}

export function pick<Item>(items: readonly Item[], index: number): Item {
  return items[index % items.length] as Item;
}
