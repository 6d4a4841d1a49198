import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { listingOf } from '#api/news/listing';
import { entryOf } from '#contract/news';
import { createWebServer } from '#api/web/site';
import { siteBrand } from '#api/web/site-brand';
import renderer from '#shell/server/renderer';
import { settingsWith } from './site-content';

/** For `startTestApp`: the real pages, rendered from the sources with no build. */
export function siteFromSources({ config, content, news }, pageRenderer = renderer) {
  const distDir = mkdtempSync(join(tmpdir(), 'reduta-site-'));
  mkdirSync(join(distDir, 'shell/client'), { recursive: true });
  writeFileSync(join(distDir, 'shell/client/manifest.json'), '{}');
  const live = { handledDays: () => 180, content: () => content.current(), news };
  const site = createWebServer(pageRenderer, {
    ...config,
    brand: siteBrand(config.brand),
    distDir,
    ...live,
  });
  rmSync(distDir, { recursive: true });
  return site;
}

/** Gives a function from a path to its HTML with these edits. */
export function pagesWith(edits, preview?, more = {}) {
  const settings = { ...settingsWith(edits), preview, ...more };
  return (path) => {
    const lang = /^\/en\b/.test(path) ? 'en' : 'pl';
    return renderer.renderPage({ path, lang, settings, shellChunks: {}, widgetChunks: {} });
  };
}

const SHIPPED_SETTINGS = settingsWith();

export function notePageWith(body) {
  const note = { date: '2027-01-01', pl: { slug: 'a', title: 'A', lead: 'B', body } };
  const entry = entryOf(listingOf('a', note, [], new Date(0)), 'pl');
  const request = { path: entry.path, lang: 'pl', shellChunks: {}, widgetChunks: {} };
  return renderer.renderPage({ ...request, settings: SHIPPED_SETTINGS, newsPage: { entry, body } });
}

/** The words of a page's body, with ordinary spaces. */
export const wordsIn = (html) =>
  html
    .replace(/^.*<body>|<script.*?<\/script>|<span[^>]*role="tooltip".*?<\/span>|<[^>]*>/gs, '')
    .replaceAll('\u00a0', ' ');
