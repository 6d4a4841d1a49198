import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import type { PublishedNews } from '../news/published';
import { brandCss, type SharingCard } from '#contract/brand';
import type { NativePostResult } from '#contract/contact-fields';
import type { SiteContent } from '#contract/content';
import type { Language } from '#contract/language';
import { isNewsPath, type NewsPage } from '#contract/news';
import { PAGE_MAIN, type EditableSite, type PageRequest } from '#contract/site';
import type { PreviewPage, SiteRenderer, SiteSettings } from '#contract/site';
import { editionFor, languageOfPath, PRIVACY_PATHS } from '#contract/site-paths';
import type { Effort } from '#platform/compress';
import { isOutage } from '#platform/db/errors';
import { buildOnce } from './build-once';
import { GENERATED_FILES } from './generated-files';
import { addressesOf, type NewsAddresses } from './news-addresses';
import { readChunkGroups, watchPageInputs, type PageInputs } from './page-inputs';
import { textResource, UNAVAILABLE, type HeaderMap, type Resource } from './resource';
import { documentHeaders, transportHeaders } from './security-headers';

export interface SiteOptions extends Omit<
  SiteSettings,
  'today' | 'retentionHandledDays' | 'content' | 'news'
> {
  distDir: string;
  handledDays: () => number;
  /** Gives the same object until it changes. */
  content: () => SiteContent;
  news: PublishedNews;
}

export interface Pages extends EditableSite {
  headers: HeaderMap;
  has(path: string): boolean;
  /** From memory. Every path that `has` denies shares its edition's not-found page. */
  get(path: string): Promise<Resource>;
  /** Where a note that was at `path` is now. */
  movedTo(path: string): string | undefined;
  renderNativePost(path: string, result: NativePostResult): string;
  cardAt(path: string): SharingCard | undefined;
  showsFile(name: string): boolean;
  /** Renders every page and note afresh. Resolves to the paths of those that fail. */
  findBrokenPages(): Promise<string[]>;
}

/** All that pages depend on at one time, and the pages built from it so far. */
interface Snapshot {
  inputs: PageInputs;
  settings: SiteSettings;
  news: NewsAddresses;
  resources: Map<string, Promise<Resource>>;
  /** Only those last read, so that memory does not grow with the notes. */
  newsResources: LRUCache<string, Promise<Resource>>;
  policyTexts: Partial<Record<Language, string>>;
  files?: Set<string>;
}

const NEWS_PAGES_KEPT = 64;
const REVALIDATED = { 'Cache-Control': 'no-cache' };

const notFoundPath = (lang: string): string => `/${lang}/404`;

export function createPages(renderer: SiteRenderer, options: SiteOptions): Pages {
  // Named one by one, because `options` may be part of a larger object.
  const { distDir, company, brand, publicUrl, widgetsUrl, handledDays, languages } = options;
  const shellChunks = readChunkGroups(join(distDir, 'shell/client'), '/');
  const currentInputs = watchPageInputs(distDir, widgetsUrl, handledDays);
  const styles = [...renderer.inline.styles, brandCss(brand)].filter(Boolean);
  const inline = { ...renderer.inline, styles };
  const headers = documentHeaders({ publicUrl, widgetsUrl, inline });
  const pagePaths = renderer.pages.flatMap((page) => languages.map((lang) => page.paths[lang]));
  const paths = new Set([...pagePaths, ...GENERATED_FILES.keys()]);
  let kept: Snapshot | undefined;

  function current(): Snapshot {
    const [inputs, content, news] = [currentInputs(), options.content(), options.news.current()];
    if (inputs === kept?.inputs && content === kept.settings.content && news === kept.settings.news)
      return kept;
    const { today, retentionHandledDays } = inputs;
    const fixed = { company, brand, publicUrl, widgetsUrl, languages };
    kept = {
      inputs,
      settings: { ...fixed, today, retentionHandledDays, content, news },
      news: addressesOf(news),
      resources: new Map(),
      newsResources: new LRUCache({ max: NEWS_PAGES_KEPT }),
      policyTexts: {},
    };
    return kept;
  }

  function render(path: string, settings: SiteSettings, more?: Partial<PageRequest>): string {
    const { widgetChunks } = currentInputs();
    const lang = languageOfPath(path, settings.languages);
    return renderer.renderPage({ path, lang, settings, shellChunks, widgetChunks, ...more });
  }

  function pageResource(html: string, status: number, effort: Effort): Promise<Resource> {
    const type = 'text/html; charset=utf-8';
    const retry = status === 503 ? UNAVAILABLE.headers : {};
    return textResource(
      html,
      { type, status, headers: { ...headers, ...REVALIDATED, ...retry } },
      effort,
    );
  }

  function fileResource(text: string, type: string): Promise<Resource> {
    const fileHeaders = { ...transportHeaders(publicUrl), ...REVALIDATED };
    return textResource(text, { type, headers: fileHeaders }, 'quick');
  }

  async function build(key: string, settings: SiteSettings): Promise<Resource> {
    const file = GENERATED_FILES.get(key);
    if (file) return fileResource(file.text(settings, renderer.pages), file.type);
    return pageResource(render(key, settings), paths.has(key) ? 200 : 404, 'best');
  }

  async function buildNews(path: string, page: NewsPage | 'feed', settings: SiteSettings) {
    const lang = languageOfPath(path, languages);
    if (page === 'feed')
      return fileResource(
        renderer.renderFeed(lang, settings),
        'application/atom+xml; charset=utf-8',
      );
    const body = 'entry' in page ? await options.news.readBody(page.entry, lang) : '';
    // It was withdrawn a moment ago.
    if (body === undefined) return get(notFoundPath(lang));
    return pageResource(render(path, settings, { newsPage: { ...page, body } }), 200, 'quick');
  }

  function get(path: string): Promise<Resource> {
    const { resources, newsResources, settings, news } = current();
    const newsPage = news.pages.get(path);
    if (newsPage) {
      const built = buildOnce(newsResources, path, () => buildNews(path, newsPage, settings));
      return built.catch((error: unknown) => {
        if (!isOutage(error) || newsPage === 'feed') throw error;
        return pageResource(render(path, settings, { newsPage }), 503, 'quick');
      });
    }
    // A 404 would take the notes out of search engines.
    if (!options.news.isLoaded() && isNewsPath(path)) return Promise.resolve(UNAVAILABLE);
    const key = paths.has(path) ? path : notFoundPath(languageOfPath(path, languages));
    return buildOnce(resources, key, () => build(key, settings));
  }

  async function findBrokenPages(): Promise<string[]> {
    const { settings, news } = current();
    const broken: string[] = [];
    for (const path of [...pagePaths, ...languages.map(notFoundPath), ...news.pages.keys()]) {
      const newsPage = news.pages.get(path);
      try {
        if (newsPage) await buildNews(path, newsPage, settings);
        else render(path, settings);
      } catch {
        broken.push(path);
      }
      // Visitors are served in between.
      await setImmediate();
    }
    return broken;
  }

  const asPreview = (html: string): PreviewPage => ({
    html,
    headers: documentHeaders({ publicUrl, inline: { scripts: [], styles }, framedBySelf: true }),
  });

  return {
    headers,
    get,
    findBrokenPages,
    has: (path) => paths.has(path) || (isNewsPath(path) && current().news.pages.has(path)),
    movedTo: (path) => current().news.redirects.get(path),
    renderNativePost: (path, nativePost) => render(path, current().settings, { nativePost }),
    cardAt(path) {
      const { news, settings } = current();
      const note = news.cards.get(path);
      if (note) return renderer.noteCard(...note, settings);
      return renderer.sharingCards(settings).find((card) => card.path === path);
    },
    showsFile(name) {
      const snapshot = current();
      snapshot.files ??= new Set(renderer.filesShown(snapshot.settings));
      return snapshot.files.has(name);
    },
    outline: () => renderer.outline(current().settings),
    policyText(lang) {
      const { policyTexts, settings } = current();
      const path = PRIVACY_PATHS[editionFor(lang, languages)];
      policyTexts[lang] ??= PAGE_MAIN.exec(render(path, settings))?.[0] ?? '';
      return policyTexts[lang];
    },
    renderEveryPage(content) {
      const settings = { ...current().settings, content };
      for (const path of [...pagePaths, ...languages.map(notFoundPath)]) render(path, settings);
    },
    preview: (path, content, preview) =>
      asPreview(render(path, { ...current().settings, content, preview })),
    previewNote(lang, entry, body) {
      const settings = { ...current().settings, preview: 'plain' as const };
      return asPreview(render(entry.path, settings, { lang, newsPage: { entry, body } }));
    },
  };
}
