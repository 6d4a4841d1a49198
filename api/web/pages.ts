import { join } from 'node:path';
import { brandCss } from '#contract/brand';
import type { NativePostResult } from '#contract/contact-fields';
import type { SiteRenderer, SiteSettings } from '#contract/site';
import { languageOfPath } from '#contract/site-paths';
import { buildOnce } from './build-once';
import { GENERATED_FILES } from './generated-files';
import { readChunkGroups, watchPageInputs, type PageInputs } from './page-inputs';
import { textResource, type HeaderMap, type Resource } from './resource';
import { documentHeaders, transportHeaders } from './security-headers';

export interface SiteOptions extends Omit<SiteSettings, 'today' | 'retentionHandledDays'> {
  distDir: string;
  handledDays: () => number;
}

export interface Pages {
  headers: HeaderMap;
  has(path: string): boolean;
  /** From memory. Every path that `has` denies shares its edition's not-found page. */
  get(path: string): Promise<Resource>;
  renderNativePost(path: string, result: NativePostResult): string;
}

export function createPages(renderer: SiteRenderer, options: SiteOptions): Pages {
  // Named one by one, because `options` may be part of a larger object.
  const { distDir, company, brand, publicUrl, widgetsUrl, handledDays, languages } = options;
  const settingsOn = ({ today, retentionHandledDays }: PageInputs): SiteSettings => {
    return { company, brand, publicUrl, widgetsUrl, retentionHandledDays, languages, today };
  };
  const shellChunks = readChunkGroups(join(distDir, 'shell/client'), '/');
  const currentInputs = watchPageInputs(distDir, widgetsUrl, handledDays);
  const styles = [...renderer.inline.styles, brandCss(brand)].filter(Boolean);
  const inline = { ...renderer.inline, styles };
  const headers = documentHeaders({ publicUrl, widgetsUrl, inline });
  const pagePaths = renderer.pages.flatMap((page) => languages.map((lang) => page.paths[lang]));
  const paths = new Set([...pagePaths, ...GENERATED_FILES.keys()]);
  let cache = { inputs: currentInputs(), resources: new Map<string, Promise<Resource>>() };

  function render(path: string, inputs: PageInputs, nativePost?: NativePostResult): string {
    const { widgetChunks } = inputs;
    const settings = settingsOn(inputs);
    const lang = languageOfPath(path, languages);
    return renderer.renderPage({ path, lang, settings, shellChunks, widgetChunks, nativePost });
  }

  async function build(key: string, inputs: PageInputs): Promise<Resource> {
    const revalidated = { 'Cache-Control': 'no-cache' };
    const file = GENERATED_FILES.get(key);
    if (file) {
      const text = file.text(settingsOn(inputs), renderer.pages);
      return textResource(text, {
        type: file.type,
        headers: { ...transportHeaders(publicUrl), ...revalidated },
      });
    }
    return textResource(render(key, inputs), {
      type: 'text/html; charset=utf-8',
      headers: { ...headers, ...revalidated },
      status: paths.has(key) ? 200 : 404,
    });
  }

  return {
    headers,
    has: (path) => paths.has(path),
    get(path) {
      const inputs = currentInputs();
      if (inputs !== cache.inputs) cache = { inputs, resources: new Map() };
      const key = paths.has(path) ? path : `/${languageOfPath(path, languages)}/404`;
      return buildOnce(cache.resources, key, () => build(key, inputs));
    },
    renderNativePost: (path, result) => render(path, currentInputs(), result),
  };
}
