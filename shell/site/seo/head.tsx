import type { ReactNode } from 'react';
import { SHARING_IMAGE } from '#contract/brand';
import { feedPath } from '#contract/news';
import type { SiteSettings } from '#contract/site';
import { hreflangs } from '#contract/site-paths';
import { editionOf } from '../content/edition';
import { WORDING } from '../i18n/wording';
import { editionPaths, noteOf, type Route } from '../routes';
import { imageAddress, seoOf } from './page-facts';
import { structuredData } from './structured-data';

function metaTags(key: 'name' | 'property', contents: Record<string, string>): ReactNode {
  return Object.entries(contents).map(([name, content]) => (
    <meta key={name} {...{ [key]: name }} content={content} />
  ));
}

interface SeoProps {
  route: Route;
  settings: SiteSettings;
}

/** What search engines and social networks read of a page that exists. */
function SharingTags({ route, settings }: SeoProps): ReactNode {
  const { publicUrl, news } = settings;
  const { title, description } = seoOf(route, settings);
  const paths = editionPaths(route, news);
  const languages = settings.languages.filter((lang) => paths[lang]);
  const note = noteOf(route)?.note;
  const url = publicUrl + route.path;
  const image = imageAddress(route, settings);
  return (
    <>
      <link rel="canonical" href={url} />
      {news[route.lang].length > 0 && (
        <link
          rel="alternate"
          type="application/atom+xml"
          title={editionOf(settings, route.lang).routes.news.name}
          href={publicUrl + feedPath(route.lang)}
        />
      )}
      {hreflangs(languages).map(([name, lang]) => (
        <link key={name} rel="alternate" hrefLang={name} href={`${publicUrl}${paths[lang]}`} />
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
        'og:type': note ? 'article' : 'website',
        ...(note && { 'article:published_time': note.publishedAt }),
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
  const { title, description, keywords } = seoOf(route, settings);
  return (
    <>
      <title>{`${title} | ${settings.company.name}`}</title>
      {metaTags('name', {
        description,
        ...(keywords && { keywords: keywords.replaceAll('\u00a0', ' ') }),
      })}
      {route.kind === 'not-found' ? (
        <meta name="robots" content="noindex" />
      ) : (
        <SharingTags route={route} settings={settings} />
      )}
    </>
  );
}
