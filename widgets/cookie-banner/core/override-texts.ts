import {
  CATEGORY_TEXTS,
  OPTIONAL_CATEGORIES,
  type OptionalCategory,
} from '../../../api/contract/consent';
import { toLanguage, type Language } from '../../../api/contract/language';
import { withOwnTexts } from '../../runtime/own-texts';
import type { BannerSettings } from './consent-store';

type CategoryKey = OptionalCategory | `${OptionalCategory}Description`;

/** Each category's name and description, under the keys by which a page overrides them. */
export function categoryTexts(lang: Language): Record<CategoryKey, string> {
  const entries = OPTIONAL_CATEGORIES.flatMap((category) => {
    const { name, description } = CATEGORY_TEXTS[category][lang];
    return [
      [category, name],
      [`${category}Description`, description],
    ];
  });
  return Object.fromEntries(entries) as Record<CategoryKey, string>;
}

/** The texts in the banner's language, with the page's own wherever it gives one. */
export function overrideTexts<Key extends string>(
  builtIn: Record<Language, Record<Key, string>>,
  { lang, texts }: BannerSettings,
): Record<Key, string> {
  return withOwnTexts(builtIn[toLanguage(lang)], texts);
}
