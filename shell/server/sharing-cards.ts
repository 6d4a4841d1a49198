import type { SharingCard } from '#contract/brand';
import type { Language } from '#contract/language';
import { EDITIONS } from '../site/i18n/editions';
import { ROUTES } from '../site/routes';
import { pageTitle, sharingImagePath } from '../site/seo/head';

export function sharingCards(languages: Language[]): SharingCard[] {
  return ROUTES.filter(({ lang }) => languages.includes(lang)).map((route) => ({
    path: sharingImagePath(route),
    title: pageTitle(route),
    tagline: EDITIONS[route.lang].shell.tagline,
  }));
}
