import { LANGUAGES, type Language } from '#contract/language';
import { feedPath, listPath, noteCardPath, NOTES_A_PAGE } from '#contract/news';
import type { News, NewsEntry, NewsPage } from '#contract/news';
import { languageOfPath } from '#contract/site-paths';

/** Every address that the visible notes make. A language with no note has none. */
export interface NewsAddresses {
  pages: Map<string, NewsPage | 'feed'>;
  redirects: Map<string, string>;
  cards: Map<string, [NewsEntry, Language]>;
}

export function addressesOf(news: News): NewsAddresses {
  const { pages, redirects, cards }: NewsAddresses = {
    pages: new Map(),
    redirects: new Map(),
    cards: new Map(),
  };
  for (const lang of LANGUAGES) {
    if (news[lang].length > 0) pages.set(feedPath(lang), 'feed');
    for (let number = 1; (number - 1) * NOTES_A_PAGE < news[lang].length; number++)
      pages.set(listPath(lang, number), { number });
    for (const entry of news[lang]) {
      const { path, note } = entry;
      pages.set(path, { entry });
      cards.set(noteCardPath(lang, note.id), [entry, lang]);
      for (const old of note.paths)
        if (old !== path && languageOfPath(old, LANGUAGES) === lang) redirects.set(old, path);
    }
  }
  return { pages, redirects, cards };
}
