// What a page says of itself in its head, whether its words are ours or a note's.
import { hash } from 'node:crypto';
import type { SharingCard } from '#contract/brand';
import type { Language } from '#contract/language';
import { noteCardPath, type NewsEntry } from '#contract/news';
import type { SiteSettings } from '#contract/site';
import { editionOf } from '../content/edition';
import { noteOf, type Route } from '../routes';

export function seoOf(
  route: Route,
  settings: SiteSettings,
): { title: string; description: string; keywords: string } {
  const { typeset, pages } = editionOf(settings, route.lang);
  const { seo } = pages[route.id];
  const { newsPage } = route;
  if (!newsPage) return seo;
  if ('entry' in newsPage) {
    const { title, lead } = newsPage.entry;
    return { title: typeset(title), description: typeset(lead), keywords: '' };
  }
  const page = `${pages.news.captions.page.toLowerCase()} ${newsPage.number}`;
  return newsPage.number > 1 ? { ...seo, title: `${seo.title}, ${page}` } : seo;
}

export function noteCard(entry: NewsEntry, lang: Language, settings: SiteSettings): SharingCard {
  const { typeset, pages } = editionOf(settings, lang);
  const { id, date, event } = entry.note;
  const { hero, captions } = pages.news;
  const day = typeset((event?.startsAt ?? date).slice(0, 10));
  const tagline = `${event ? captions.event : hero.label} · ${day}`;
  return { path: noteCardPath(lang, id), title: typeset(entry.title), tagline };
}

export function sharingCard(route: Route, settings: SiteSettings): SharingCard {
  const { id, lang, slug } = route;
  const entry = noteOf(route);
  if (entry) return noteCard(entry, lang, settings);
  const { pages, shell } = editionOf(settings, lang);
  const path = lang === 'pl' ? `/og/${slug}.png` : `/og/${lang}/${slug}.png`;
  return { path, title: pages[id].seo.title, tagline: shell.tagline };
}

/** Social networks keep an image by its address, so other words get another. */
export function imageAddress(route: Route, settings: SiteSettings): string {
  const { path, title, tagline } = sharingCard(route, settings);
  const words = hash('sha256', title + tagline).slice(0, 8);
  return `${settings.publicUrl}${path}?v=${settings.brand.version}&words=${words}`;
}
