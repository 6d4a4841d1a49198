import { SHARING_IMAGE } from '#contract/brand';
import type { SiteSettings } from '#contract/site';
import { hreflangs } from '#contract/site-paths';
import { EDITIONS } from '../i18n/editions';
import { routeIn, type Route } from '../routes';
import { structuredData } from './structured-data';

export interface HeadTag {
  tag: 'meta' | 'link' | 'script';
  attributes: Record<string, string>;
  json?: object;
}

function metaTags(key: 'name' | 'property', contents: Record<string, string>): HeadTag[] {
  return Object.entries(contents).map(([name, content]) => ({
    tag: 'meta',
    attributes: { [key]: name, content },
  }));
}

export function pageTitle({ lang, id }: Route): string {
  const { typeset, pages } = EDITIONS[lang];
  return typeset(pages[id].seo.title);
}

export function sharingImagePath({ lang, slug }: Route): string {
  return lang === 'pl' ? `/og/${slug}.png` : `/og/${lang}/${slug}.png`;
}

function alternateLinks({ id }: Route, { languages, publicUrl }: SiteSettings): HeadTag[] {
  return hreflangs(languages).map(([hreflang, lang]) => ({
    tag: 'link',
    attributes: { rel: 'alternate', hreflang, href: publicUrl + routeIn(lang, id).path },
  }));
}

export function headTags(route: Route, settings: SiteSettings): HeadTag[] {
  const { typeset, pages, shell } = EDITIONS[route.lang];
  const { seo } = pages[route.id];
  const title = pageTitle(route);
  const description = typeset(seo.description);
  const summary = metaTags('name', { description, keywords: seo.keywords.join(', ') });
  if (route.kind === 'not-found') return [...summary, ...metaTags('name', { robots: 'noindex' })];

  const url = settings.publicUrl + route.path;
  const image = `${settings.publicUrl}${sharingImagePath(route)}?v=${settings.brand.version}`;
  return [
    ...summary,
    { tag: 'link', attributes: { rel: 'canonical', href: url } },
    ...alternateLinks(route, settings),
    ...settings.languages
      .filter((lang) => lang !== route.lang)
      .flatMap((lang) =>
        metaTags('property', { 'og:locale:alternate': EDITIONS[lang].shell.language.locale }),
      ),
    ...metaTags('property', {
      'og:type': 'website',
      'og:locale': shell.language.locale,
      'og:site_name': settings.company.name,
      'og:title': title,
      'og:description': description,
      'og:url': url,
      'og:image': image,
      'og:image:type': 'image/png',
      'og:image:width': String(SHARING_IMAGE.width),
      'og:image:height': String(SHARING_IMAGE.height),
      'og:image:alt': title,
    }),
    ...metaTags('name', {
      'twitter:card': 'summary_large_image',
      'twitter:title': title,
      'twitter:description': description,
      'twitter:image': image,
      'twitter:image:alt': title,
    }),
    ...structuredData(route, settings).map((json): HeadTag => ({
      tag: 'script',
      attributes: { type: 'application/ld+json' },
      json,
    })),
  ];
}
