import type { Language } from './language';

type Paths = Record<Language, string>;

// The pages that widgets, mail and other editions link to. The other paths are in shell/site/i18n.
export const HOME_PATHS: Paths = { pl: '/', en: '/en' };
export const CONTACT_PATHS: Paths = { pl: '/kontakt', en: '/en/contact' };
export const PRIVACY_PATHS: Paths = { pl: '/polityka-prywatnosci', en: '/en/privacy-policy' };
export const TERMS_PATHS: Paths = { pl: '/warunki-korzystania', en: '/en/terms-of-use' };
export const COOKIE_PATHS: Paths = { pl: '/rodo-cookies', en: '/en/gdpr-cookies' };

/** The edition to offer a reader of `lang`. */
export function editionFor(lang: Language, languages: readonly Language[]): Language {
  return languages.includes(lang) ? lang : 'pl';
}

/** The edition that an address belongs to, among those that are switched on. */
export function languageOfPath(path: string, languages: readonly Language[]): Language {
  return languages.find((lang) => `${path}/`.toLowerCase().startsWith(`/${lang}/`)) ?? 'pl';
}

/** Each `hreflang` value with its edition. A lone edition has no alternatives to name. */
export function hreflangs(languages: readonly Language[]): [hreflang: string, lang: Language][] {
  if (languages.length < 2) return [];
  return [...languages.map((lang): [string, Language] => [lang, lang]), ['x-default', 'pl']];
}
