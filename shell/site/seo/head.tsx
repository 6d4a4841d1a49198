import { hash } from 'node:crypto';
import type { ReactNode } from 'react';
import { SHARING_IMAGE, type SharingCard } from '#contract/brand';
import type { SiteSettings } from '#contract/site';
import { hreflangs } from '#contract/site-paths';
import { editionOf } from '../content/edition';
import { WORDING } from '../i18n/wording';
import { routeIn, type Route } from '../routes';
import { structuredData } from './structured-data';

function metaTags(key: 'name' | 'property', contents: Record<string, string>): ReactNode {
  return Object.entries(contents).map(([name, content]) => (
    <meta key={name} {...{ [key]: name }} content={content} />
  ));
}

export function sharingCard({ id, lang, slug }: Route, settings: SiteSettings): SharingCard {
  const { pages, shell } = editionOf(settings, lang);
  const path = lang === 'pl' ? `/og/${slug}.png` : `/og/${lang}/${slug}.png`;
  return { path, title: pages[id].seo.title, tagline: shell.tagline };
}

/** Social networks keep an image by its address, so other words get another. */
function imageAddress(card: SharingCard, { publicUrl, brand }: SiteSettings): string {
  const words = hash('sha256', card.title + card.tagline).slice(0, 8);
  return `${publicUrl}${card.path}?v=${brand.version}&words=${words}`;
}

interface SeoProps {
  route: Route;
  settings: SiteSettings;
}

/** What search engines and social networks read of a page that exists. */
function SharingTags({
  route,
  settings,
  description,
}: SeoProps & { description: string }): ReactNode {
  const { publicUrl, languages } = settings;
  const card = sharingCard(route, settings);
  const { title } = card;
  const url = publicUrl + route.path;
  const image = imageAddress(card, settings);
  return (
    <>
      <link rel="canonical" href={url} />
      {hreflangs(languages).map(([name, lang]) => (
        <link
          key={name}
          rel="alternate"
          hrefLang={name}
          href={publicUrl + routeIn(lang, route.id).path}
        />
      ))}
      {languages
        .filter((lang) => lang !== route.lang)
        .map((lang) => (
          <meta
            key={lang}
            property="og:locale:alternate"
            content={WORDING[lang].phrases.language.locale}
          />
        ))}
      {metaTags('property', {
        'og:type': 'website',
        'og:locale': WORDING[route.lang].phrases.language.locale,
        'og:site_name': settings.company.name,
        'og:title': title,
        'og:description': description,
        'og:url': url,
        'og:image': image,
        'og:image:type': 'image/png',
        'og:image:width': String(SHARING_IMAGE.width),
        'og:image:height': String(SHARING_IMAGE.height),
        'og:image:alt': title,
      })}
      {metaTags('name', {
        'twitter:card': 'summary_large_image',
        'twitter:title': title,
        'twitter:description': description,
        'twitter:image': image,
        'twitter:image:alt': title,
      })}
      {structuredData(route, settings).map((data, index) => (
        <script key={index} type="application/ld+json">
          {JSON.stringify(data)}
        </script>
      ))}
    </>
  );
}

export function SeoTags({ route, settings }: SeoProps): ReactNode {
  const { title, description, keywords } = editionOf(settings, route.lang).pages[route.id].seo;
  return (
    <>
      <title>{`${title} | ${settings.company.name}`}</title>
      {metaTags('name', { description, keywords: keywords.replaceAll('\u00a0', ' ') })}
      {route.kind === 'not-found' ? (
        <meta name="robots" content="noindex" />
      ) : (
        <SharingTags route={route} settings={settings} description={description} />
      )}
    </>
  );
}
