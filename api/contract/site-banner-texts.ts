import { PLACEHOLDER_TEXTS } from './banner-placeholder-texts';
import { SETTINGS_TEXTS } from './banner-settings-texts';
import { BANNER_TEXTS } from './banner-texts';

const pl = {
  ...BANNER_TEXTS.pl,
  controller: 'Administrator danych: {controller}',
  namedServices: 'Usługi wymagające zgody: {services}',
  ...SETTINGS_TEXTS.pl,
  serviceDetails: 'Szczegóły',
  servicePolicy: 'Polityka prywatności dostawcy',
  ...PLACEHOLDER_TEXTS.pl,
  servicePlaceholder: 'Tę treść wyświetla {service} ({provider}). Zgoda obejmie tylko tę usługę.',
  placeholderCovers: 'Zgoda obejmie także: {services}',
};

export type SiteTexts = typeof pl;
export type SiteTextName = keyof SiteTexts;

const en: SiteTexts = {
  ...BANNER_TEXTS.en,
  controller: 'Data controller: {controller}',
  namedServices: 'Services that need consent: {services}',
  ...SETTINGS_TEXTS.en,
  serviceDetails: 'Details',
  servicePolicy: 'The provider’s privacy policy',
  ...PLACEHOLDER_TEXTS.en,
  servicePlaceholder:
    'This content is shown by {service} ({provider}). Your consent covers it alone.',
  placeholderCovers: 'Your consent will also cover: {services}',
};

/** Every text of a site's banner that its configuration may replace. */
export const SITE_TEXTS = { pl, en };
export const SITE_TEXT_NAMES = Object.keys(pl) as SiteTextName[];

const FIRST_LAYER_MARKS = ['{controller}', '{services}'];
const PLACEHOLDER_MARKS = ['{host}', '{category}', '{service}', '{provider}', '{services}'];

/** What is filled in, in the texts that are templates. */
export const TEXT_MARKS: Partial<Record<SiteTextName, string[]>> = {
  controller: FIRST_LAYER_MARKS,
  namedServices: FIRST_LAYER_MARKS,
  placeholder: PLACEHOLDER_MARKS,
  servicePlaceholder: PLACEHOLDER_MARKS,
  placeholderCovers: PLACEHOLDER_MARKS,
};
