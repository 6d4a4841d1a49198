import { CATEGORY_NAMES } from '../category-texts';

const pl = {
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
  receipt: 'Identyfikator Twojego wyboru:',
};

const en: typeof pl = {
  save: 'Save preferences',
  close: 'Close',
  settingsTitle: 'Cookie preferences',
  settingsDescription: 'You can change or withdraw your choice at any time.',
  ...CATEGORY_NAMES.en,
  necessaryDescription: 'Always on. They keep the site working and remember this choice.',
  functionalDescription: 'They remember your preferences, such as theme or language.',
  analyticsDescription: 'They count visits and show how the site is used.',
  marketingDescription: 'They tailor adverts and show content from other sites.',
  receipt: 'The id of your choice:',
};

export const SETTINGS_TEXTS = { pl, en };
