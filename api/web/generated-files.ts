import { listPathsOf, notePathsOf, type PagePaths } from '#contract/news';
import type { SitePage, SiteSettings } from '#contract/site';
import { hreflangs } from '#contract/site-paths';

interface GeneratedFile {
  type: string;
  text(settings: SiteSettings, pages: SitePage[]): string;
}

const PLAIN_TEXT = 'text/plain; charset=utf-8';
/** RFC 9116 asks for an expiry less than a year away. */
const SECURITY_TXT_DAYS = 180;

const lines = (...items: string[]): string => `${items.join('\n')}\n`;

function securityTxtExpiry(today: string): string {
  const expiry = new Date(today);
  expiry.setUTCDate(expiry.getUTCDate() + SECURITY_TXT_DAYS);
  return expiry.toISOString();
}

/** Of one page, in each language that it has. */
function sitemapEntries(paths: PagePaths, settings: SiteSettings, changedAt?: string): string[] {
  const { publicUrl } = settings;
  const languages = settings.languages.filter((lang) => paths[lang]);
  const alternates = hreflangs(languages).map(
    ([hreflang, lang]) =>
      `<xhtml:link rel="alternate" hreflang="${hreflang}" href="${publicUrl}${paths[lang]}"/>`,
  );
  const lastmod = changedAt ? `<lastmod>${changedAt}</lastmod>` : '';
  return languages.map(
    (lang) => `  <url><loc>${publicUrl}${paths[lang]}</loc>${lastmod}${alternates.join('')}</url>`,
  );
}

/** Files that depend on the settings and the route table, by path. */
export const GENERATED_FILES = new Map<string, GeneratedFile>(
  Object.entries<GeneratedFile>({
    '/sitemap.xml': {
      type: 'application/xml; charset=utf-8',
      text: (settings, pages) =>
        lines(
          '<?xml version="1.0" encoding="UTF-8"?>',
          '<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9" xmlns:xhtml="http://www.w3.org/1999/xhtml">',
          ...pages.flatMap(({ paths }) => sitemapEntries(paths, settings)),
          ...sitemapEntries(listPathsOf(settings.news), settings),
          ...settings.news.pl.flatMap(({ note }) =>
            sitemapEntries(notePathsOf(note), settings, note.updatedAt),
          ),
          '</urlset>',
        ),
    },
    '/robots.txt': {
      type: PLAIN_TEXT,
      // The panel is not listed: a crawler must fetch it to read its noindex.
      text: ({ publicUrl }) =>
        lines('User-agent: *', 'Disallow: /api/', '', `Sitemap: ${publicUrl}/sitemap.xml`),
    },
    '/.well-known/security.txt': {
      type: PLAIN_TEXT,
      text: ({ company, publicUrl, today }) =>
        lines(
          `Contact: mailto:${company.email}`,
          `Expires: ${securityTxtExpiry(today)}`,
          'Preferred-Languages: pl, en',
          `Canonical: ${publicUrl}/.well-known/security.txt`,
        ),
    },
    '/site.webmanifest': {
      type: 'application/manifest+json; charset=utf-8',
      text: ({ company, brand }) =>
        JSON.stringify({
          name: company.name,
          lang: 'pl',
          start_url: '/',
          display: 'browser',
          icons: [{ src: `/icon-512.png?v=${brand.version}`, sizes: '512x512', type: 'image/png' }],
        }),
    },
  }),
);
