// What each name in the copy means to the editor. The labels are what the owner reads in the panel.
import type { TextNode } from '#contract/content';

interface Field extends Pick<TextNode, 'kind' | 'optional'> {
  label: string;
  /** `tight` leaves a few letters more than ours has, for a drawing or the menu. `loose` doubles it. */
  room: number | 'tight' | 'loose';
}

const plain = (label: string, room: Field['room'], optional = false): Field => ({
  kind: 'plain',
  label,
  room,
  optional,
});
const rich = (label: string, room: number, optional = false): Field => ({
  kind: 'rich',
  label,
  room,
  optional,
});

/** By the end of a text's path, where `*` is any one name. The first that fits applies. */
const FIELDS: Record<string, Field> = {
  'seo.title': plain('Tytuł', 70),
  'seo.description': plain('Opis', 200),
  'seo.keywords': plain('Słowa kluczowe, po przecinku', 250, true),
  '(drawing|voiceSample).description': plain('Opis dla czytników ekranu', 300),
  'drawing.caption': plain('Podpis', 200),
  '(drawing|voiceSample)(.*)+': plain('Napis', 'tight'),
  'words(.*)+': plain('Tekst testu', 'loose'),
  'captions.*|shell.(nextDeadline|toForm)': plain('Napis', 'loose'),
  'routes.*.name': plain('Nazwa strony', 'tight'),
  'routes.*.summary': plain('Opis w menu', 50),
  'header.(menu|action)|shell.services': plain('Napis w menu', 'tight'),
  'shell.phoneHours': plain('Godziny pracy', 'tight'),
  'shell.tagline': plain('Hasło na obrazku do udostępniania', 120),
  'footer.about': rich('Opis firmy', 200),
  'shell.keyFacts.*': plain('Nagłówek', 30),
  'keyFacts.audience': rich('Kogo dotyczy', 250),
  'keyFacts.outcome': rich('Co otrzymujesz', 250),
  'keyFacts.duration': rich('Ile to trwa', 250),
  'head.*': plain('Nagłówek kolumny', 30),
  'rows.*.*': rich('Komórka', 500),
  'entries.*': rich('Punkt', 600),
  'paragraphs.*|blocks.*': rich('Akapit', 2000),
  'transfers.bothInUsa': rich('Gdy serwis i poczta są w USA', 1000),
  'transfers.siteInUsa': rich('Gdy w USA jest tylko serwis', 1000),
  'transfers.mailInUsa': rich('Gdy w USA jest tylko poczta', 1000),
  'transfers.safeguards': rich('Podstawa przekazania do USA', 1000),
  'transfers.noneInUsa': rich('Gdy serwis i poczta są w EOG', 1000),
  '(actions.*|link|button).label|buttons.*|settingsButton': plain('Napis na przycisku', 40),
  'responsePromises.*.text': rich('Opis', 80),
  'responsePromises.*.title|tiers.*.(amount|share)': plain('Wartość', 40),
  'regulations.*.name': plain('Nazwa', 20),
  href: { kind: 'link', label: 'Dokąd prowadzi', room: 500 },
  label: plain('Nadtytuł', 40),
  'title|heading': plain('Nagłówek', 100),
  lead: rich('Wstęp', 400),
  intro: rich('Wstęp', 500, true),
  note: rich('Przypis', 400, true),
  tag: plain('Dopisek', 40, true),
  text: rich('Opis', 600),
  question: plain('Pytanie', 200),
  answer: rich('Odpowiedź', 1200),
  callout: rich('Wyróżniony akapit', 1000),
  standing: rich('Uwaga nad dokumentem', 400, true),
  term: plain('Skrót', 16),
  meaning: plain('Objaśnienie', 120),
};

const PATTERNS = Object.entries(FIELDS).map(([ending, field]) => {
  const pattern = ending.replaceAll('.', '\\.').replaceAll('*', '[^.]+');
  return [new RegExp(`(^|\\.)(${pattern})$`), field] as const;
});

export const fieldAt = (path: string): Field =>
  PATTERNS.find(([pattern]) => pattern.test(path))?.[1] ?? plain('Tekst', 'loose');

/** The groups whose children can be added, removed and reordered, with the most that fit. */
export const LISTS: Partial<Record<string, number>> = {
  actions: 3,
  regulations: 3,
  checklists: 2,
  items: 12,
  deadlines: 12,
  paragraphs: 12,
  questions: 30,
  entries: 30,
  rows: 30,
  sections: 30,
  blocks: 40,
  abbreviations: 80,
};

/** What an added item is called, by its list. */
export const ITEM_LABELS: Partial<Record<string, string>> = {
  actions: 'Przycisk',
  checklists: 'Lista',
  deadlines: 'Termin',
  paragraphs: 'Akapit',
  questions: 'Pytanie',
  entries: 'Punkt',
  rows: 'Wiersz',
  sections: 'Sekcja',
  abbreviations: 'Skrót',
};

/** The parts of the site that are not one of its pages, and the groups that have no heading. */
export const GROUP_LABELS: Partial<Record<string, string>> = {
  team: 'Zespół',
  certificates: 'Certyfikaty i uprawnienia',
  references: 'Referencje',
  captions: 'Napisy',
  latest: 'Sekcja na innych stronach',
  shell: 'Nagłówek, stopka i wspólne napisy',
  routes: 'Nazwy stron w menu',
  glossary: 'Słownik skrótów',
  seo: 'Wyszukiwarki i udostępnianie',
  hero: 'Początek strony',
  drawing: 'Rysunek',
  keyFacts: 'W skrócie',
  regulations: 'Trzy regulacje',
  channels: 'Dane kontaktowe',
  labels: 'Napisy przy dokumencie',
  header: 'Nagłówek strony',
  theme: 'Przełącznik motywu',
  footer: 'Stopka',
  responsePromises: 'Czas odpowiedzi',
  abbreviations: 'Skróty',
  sections: 'Sekcje dokumentu',
};
