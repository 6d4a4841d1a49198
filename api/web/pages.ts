import { join } from 'node:path';
import { brandCss, type SharingCard } from '#contract/brand';
import type { NativePostResult } from '#contract/contact-fields';
import type { SiteContent } from '#contract/content';
import type { Language } from '#contract/language';
import { PAGE_MAIN, type EditableSite, type SiteRenderer, type SiteSettings } from '#contract/site';
import { editionFor, languageOfPath, PRIVACY_PATHS } from '#contract/site-paths';
import { buildOnce } from './build-once';
import { GENERATED_FILES } from './generated-files';
import { readChunkGroups, watchPageInputs, type PageInputs } from './page-inputs';
import { textResource, type HeaderMap, type Resource } from './resource';
import { documentHeaders, transportHeaders } from './security-headers';

export interface SiteOptions extends Omit<
  SiteSettings,
  'today' | 'retentionHandledDays' | 'content'
> {
  distDir: string;
  handledDays: () => number;
  /** Gives the same object until it changes. */
  content: () => SiteContent;
}

export interface Pages extends EditableSite {
  headers: HeaderMap;
  has(path: string): boolean;
  /** From memory. Every path that `has` denies shares its edition's not-found page. */
  get(path: string): Promise<Resource>;
  renderNativePost(path: string, result: NativePostResult): string;
  sharingCards(): SharingCard[];
}

/** All that pages depend on at one time, and the pages built from it so far. */
interface Snapshot {
  inputs: PageInputs;
  settings: SiteSettings;
  resources: Map<string, Promise<Resource>>;
  policyTexts: Partial<Record<Language, string>>;
}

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

  function snapshotOf(inputs: PageInputs, content: SiteContent): Snapshot {
    const { today, retentionHandledDays } = inputs;
    const fixed = { company, brand, publicUrl, widgetsUrl, languages };
    return {
      inputs,
      settings: { ...fixed, today, retentionHandledDays, content },
      resources: new Map(),
      policyTexts: {},
    };
  }
  let kept = snapshotOf(currentInputs(), options.content());

  function current(): Snapshot {
    const [inputs, content] = [currentInputs(), options.content()];
    if (inputs !== kept.inputs || content !== kept.settings.content)
      kept = snapshotOf(inputs, content);
    return kept;
  }

  function render(path: string, settings: SiteSettings, nativePost?: NativePostResult): string {
    const { widgetChunks } = currentInputs();
    const lang = languageOfPath(path, settings.languages);
    return renderer.renderPage({ path, lang, settings, shellChunks, widgetChunks, nativePost });
  }

  async function build(key: string, settings: SiteSettings): Promise<Resource> {
    const revalidated = { 'Cache-Control': 'no-cache' };
    const file = GENERATED_FILES.get(key);
    if (file) {
      return textResource(file.text(settings, renderer.pages), {
        type: file.type,
        headers: { ...transportHeaders(publicUrl), ...revalidated },
      });
    }
    return textResource(render(key, settings), {
      type: 'text/html; charset=utf-8',
      headers: { ...headers, ...revalidated },
      status: paths.has(key) ? 200 : 404,
    });
  }

  return {
    headers,
    has: (path) => paths.has(path),
    get(path) {
      const { resources, settings } = current();
      const key = paths.has(path) ? path : notFoundPath(languageOfPath(path, languages));
      return buildOnce(resources, key, () => build(key, settings));
    },
    renderNativePost: (path, result) => render(path, current().settings, result),
    sharingCards: () => renderer.sharingCards(current().settings),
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
    preview: (path, content, preview) => ({
      html: render(path, { ...current().settings, content, preview }),
      headers: documentHeaders({ publicUrl, inline: { scripts: [], styles }, framedBySelf: true }),
    }),
  };
}
