import { CATEGORY_NAMES } from './category-texts';

const pl = {
  title: 'Pliki cookies',
  description:
    'Niezbędne cookies zapewniają działanie strony. Funkcjonalnych, analitycznych i\u00a0marketingowych użyjemy tylko za Twoją zgodą.',
  policy: 'Polityka cookies',
  accept: 'Akceptuj wszystkie',
  reject: 'Odrzuć wszystkie',
  settings: 'Ustawienia',
  save: 'Zapisz preferencje',
  close: 'Zamknij',
  settingsTitle: 'Preferencje cookies',
  settingsDescription: 'Wybór możesz zmienić lub wycofać w\u00a0każdej chwili.',
  ...CATEGORY_NAMES.pl,
  necessaryDescription: 'Zawsze włączone. Zapewniają działanie strony i\u00a0pamiętają ten wybór.',
  functionalDescription: 'Pamiętają Twoje preferencje, na przykład motyw lub język.',
  analyticsDescription: 'Pozwalają liczyć odwiedziny i\u00a0sprawdzać, jak używana jest strona.',
  marketingDescription:
    'Pozwalają dopasować reklamy i\u00a0pokazywać treści z\u00a0innych serwisów.',
  gpc: 'Twoja przeglądarka wysyła sygnał Global Privacy Control, więc marketing włączysz tylko osobnym przełącznikiem.',
  receipt: 'Identyfikator Twojego wyboru:',
};

export type BannerTexts = typeof pl;

const en: BannerTexts = {
  title: 'Cookies',
  description:
    'Necessary cookies keep this site working. We use functional, analytics and marketing cookies only with your consent.',
  policy: 'Cookie policy',
  accept: 'Accept all',
  reject: 'Reject all',
  settings: 'Settings',
  save: 'Save preferences',
  close: 'Close',
  settingsTitle: 'Cookie preferences',
  settingsDescription: 'You can change or withdraw your choice at any time.',
  ...CATEGORY_NAMES.en,
  necessaryDescription: 'Always on. They keep the site working and remember this choice.',
  functionalDescription: 'They remember your preferences, such as theme or language.',
  analyticsDescription: 'They count visits and show how the site is used.',
  marketingDescription: 'They tailor adverts and show content from other sites.',
  gpc: 'Your browser sends Global Privacy Control, so marketing is turned on only by its own switch.',
  receipt: 'The id of your choice:',
};

export const TEXTS = { pl, en };
