import type { ReactNode } from 'react';
import { SHARING_IMAGE } from '#contract/brand';
import type { SiteSettings } from '#contract/site';
import { hreflangs } from '#contract/site-paths';
import { EDITIONS } from '../i18n/editions';
import { routeIn, type Route } from '../routes';
import { structuredData } from './structured-data';

function metaTags(key: 'name' | 'property', contents: Record<string, string>): ReactNode {
  return Object.entries(contents).map(([name, content]) => (
    <meta key={name} {...{ [key]: name }} content={content} />
  ));
}

export function pageTitle({ lang, id }: Route): string {
  const { typeset, pages } = EDITIONS[lang];
  return typeset(pages[id].seo.title);
}

export function sharingImagePath({ lang, slug }: Route): string {
  return lang === 'pl' ? `/og/${slug}.png` : `/og/${lang}/${slug}.png`;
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
  const { shell } = EDITIONS[route.lang];
  const title = pageTitle(route);
  const url = publicUrl + route.path;
  const image = `${publicUrl}${sharingImagePath(route)}?v=${settings.brand.version}`;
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
            content={EDITIONS[lang].shell.language.locale}
          />
        ))}
      {metaTags('property', {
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
  const { typeset, pages } = EDITIONS[route.lang];
  const { seo } = pages[route.id];
  const description = typeset(seo.description);
  return (
    <>
      <title>{`${pageTitle(route)} | ${settings.company.name}`}</title>
      {metaTags('name', { description, keywords: seo.keywords.join(', ') })}
      {route.kind === 'not-found' ? (
        <meta name="robots" content="noindex" />
      ) : (
        <SharingTags route={route} settings={settings} description={description} />
      )}
    </>
  );
}
