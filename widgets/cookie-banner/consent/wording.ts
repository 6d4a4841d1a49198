import { builtInTexts } from '#contract/built-in-texts';
import { toLanguage, type Language } from '#contract/language';
import type { ScriptData, Wording } from '#contract/site-banner';
import { COOKIE_PATHS } from '#contract/site-paths';
import { apiUrl } from '../../runtime/api';
import { withOwnTexts } from '../../runtime/own-texts';
import type { BannerSettings } from './consent-store';

export function wordingOf(published: ScriptData, lang: Language): Wording {
  const { texts, services } = published.wording[lang];
  return { texts: { ...builtInTexts(lang), ...texts } as Wording['texts'], services };
}

export function publishedWording({ published, lang }: BannerSettings): Wording | undefined {
  return published && wordingOf(published, toLanguage(lang));
}

/** A published banner's texts, or else ours with the page's own wherever it gives one. */
export function textsOf<Texts extends Partial<Wording['texts']>>(
  builtIn: Record<Language, Texts>,
  settings: BannerSettings,
): Texts & Partial<Wording['texts']> {
  const own = withOwnTexts(builtIn[toLanguage(settings.lang)], settings.texts);
  return { ...own, ...publishedWording(settings)?.texts };
}

export function policyUrlOf({ policyUrl, api, lang }: BannerSettings): string {
  return policyUrl || apiUrl(api, COOKIE_PATHS[toLanguage(lang)]);
}

/** The words that a receipt carries. A published banner's receipt cites its version instead. */
export function wordsShown(
  texts: Record<string, string>,
  settings: BannerSettings,
): Record<string, string> | undefined {
  return settings.published ? undefined : { ...texts, policyUrl: policyUrlOf(settings) };
}
