import { Feed } from 'feed';
import { renderToStaticMarkup as asHtml } from 'react-dom/server';
import type { Language } from '#contract/language';
import { feedPath, NEWS_PATHS } from '#contract/news';
import type { SiteSettings } from '#contract/site';
import { editionOf } from '../site/content/edition';
import { authorOf } from '../site/news/author';

const ENTRIES = 30;

/** In Atom. The library sends titles and summaries as HTML, so they are escaped first. */
export function renderFeed(lang: Language, settings: SiteSettings): string {
  const { publicUrl, company, news } = settings;
  const { typeset, pages } = editionOf(settings, lang);
  const entries = news[lang].slice(0, ENTRIES);
  const link = publicUrl + NEWS_PATHS[lang];
  const feed = new Feed({
    id: link,
    link,
    title: `${pages.news.seo.title} | ${company.name}`,
    description: pages.news.seo.description,
    language: lang,
    generator: false,
    feedLinks: { atom: publicUrl + feedPath(lang) },
    updated: new Date(Math.max(...entries.map(({ note }) => Date.parse(note.updatedAt)))),
  });
  for (const { note, path, title, lead } of entries) {
    feed.addItem({
      // The first path, so that a reader does not show a note again when its address changes.
      id: publicUrl + (note.paths.find((first) => first.startsWith(NEWS_PATHS[lang])) ?? path),
      link: publicUrl + path,
      title: asHtml(typeset(title)),
      description: asHtml(typeset(lead)),
      author: [{ name: authorOf(note, lang, settings)?.name ?? company.name }],
      published: new Date(note.publishedAt),
      date: new Date(note.updatedAt),
    });
  }
  return feed.atom1();
}
