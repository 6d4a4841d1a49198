// The words around every page, and those of the sections that pages share.
import { RESPONSE_HOURS } from '#contract/response-times';
import { FIRM } from '../../facts';
import type { Item } from '../../sections/copy';

/** The language as the other editions offer it in their header. */
export const language = { name: 'English', short: 'EN', locale: 'en_GB' };

export const country = 'Poland';
export const tagline = 'Cybersecurity · Compliance · Counter-drone protection';
export const phoneHours = `Monday–Friday, ${FIRM.phoneHours} Warsaw time`;
export const services = 'Services';

export const header = {
  skip: 'Skip to content',
  menu: 'Menu',
  navigation: 'Main navigation',
  breadcrumb: 'Breadcrumb',
  action: 'Arrange a call',
};

export const theme = {
  toggle: 'Dark theme',
  notKeptTitle: 'Theme changed for this visit',
  notKeptText:
    'It will not be remembered unless you allow functional cookies in the cookie settings.',
};

export const footer = {
  about: 'Cybersecurity, [[NIS2]] compliance and protection against drones in Poland.',
  firm: 'Company',
  legal: 'Legal',
  contact: 'Contact',
  cookieSettings: 'Cookie settings',
  settingsUnavailable: 'The settings have not loaded yet. If this goes on, reload the page.',
};

export const legalPage = {
  label: 'Legal information',
  updated: 'Last updated:',
  print: 'Print or save as PDF',
  contents: 'Contents',
  /** A translation says that the Polish text prevails. */
  standing:
    'This is a translation. If the two versions differ, [the Polish text]({polishPath}) prevails.',
};

export const keyFacts = {
  audience: 'Who it is for',
  outcome: 'What you get',
  duration: 'How long it takes',
};
export const faq = { id: 'questions', label: 'Questions and answers', title: 'Common questions' };
export const nextStep = 'Next step';

const within = (hours: number): string => `within ${hours} {hour|hours}`;

export const responsePromises = [
  { title: within(RESPONSE_HOURS.confirmation), text: 'We confirm that your message has arrived' },
  { title: within(RESPONSE_HOURS.answer), text: 'A consultant replies in detail' },
  { title: within(RESPONSE_HOURS.meeting), text: 'We propose a time to meet' },
] as const satisfies Item[];
