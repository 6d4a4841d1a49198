import { CONSENT_VALID_MONTHS } from '#contract/retention';

const pl = {
  yourChoice: 'Twój wybór',
  noChoice: 'Nie zapisano jeszcze Twojego wyboru, więc działa tylko to, co niezbędne.',
  chosenOn: 'Wybór zapisano {date}.',
  choose: 'Wybierz',
  change: 'Zmień lub wycofaj zgodę',
  alwaysOn: 'Zawsze włączone',
  granted: 'Zgoda',
  partly: 'Zgoda częściowa',
  refused: 'Brak zgody',
  banner: 'Baner cookies',
  bannerPurpose: `Pamięta Twój wybór przez ${CONSENT_VALID_MONTHS} miesięcy.`,
  storage: 'Pamięć przeglądarki',
  sharedWith: 'domena {domain}',
  version: 'Wersja banera: {version}',
};

const en: typeof pl = {
  yourChoice: 'Your choice',
  noChoice: 'No choice of yours has been stored yet, so only what is necessary runs.',
  chosenOn: 'Your choice was stored on {date}.',
  choose: 'Choose',
  change: 'Change or withdraw consent',
  alwaysOn: 'Always on',
  granted: 'Allowed',
  partly: 'Partly allowed',
  refused: 'Not allowed',
  banner: 'Cookie banner',
  bannerPurpose: `Remembers your choice for ${CONSENT_VALID_MONTHS} months.`,
  storage: 'Browser storage',
  sharedWith: 'domain {domain}',
  version: 'Banner version: {version}',
};

export const DECLARATION_TEXTS = { pl, en };
