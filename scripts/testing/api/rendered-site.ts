import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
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
export function pagesWith(edits, preview?) {
  const settings = { ...settingsWith(edits), preview };
  return (path) => {
    const lang = /^\/en\b/.test(path) ? 'en' : 'pl';
    return renderer.renderPage({ path, lang, settings, shellChunks: {}, widgetChunks: {} });
  };
}

/** The words of a page's body, with ordinary spaces. */
export const wordsIn = (html) =>
  html
    .replace(/^.*<body>|<script.*?<\/script>|<span[^>]*role="tooltip".*?<\/span>|<[^>]*>/gs, '')
    .replaceAll('\u00a0', ' ');
