// Our copy with the owner's edits, as the pages read it.
import {
  keyMark,
  type ContentNode,
  type GroupNode,
  type Outline,
  type TextNode,
} from '#contract/content';
import { linkState, ownAddress } from '#contract/content-links';
import { readGlossary, readText, readValue } from '#contract/content-reading';
import { isShown, isText, resolveContent, type Content } from '#contract/content-tree';
import { LANGUAGES, type Language } from '#contract/language';
import { feedPath, isNewsPath, NEWS_PATHS, type News } from '#contract/news';
import { printText, wordsOf, type Span } from '#contract/rich-text';
import type { SiteSettings } from '#contract/site';
import { JOINT } from '../../shared/typeset';
import { SHIPPED } from '../i18n/editions';
import { WORDING, type Copy, type Wording } from '../i18n/wording';
import type { RouteId } from '../route-table';
import { enforcedValues } from './enforced-values';
import type { Facts } from './facts';
import { PARTS } from './outline';

/** Its texts are typeset. A rich one still has its marks, and goes through `<Text>`. */
export interface Edition extends Wording, Pick<Copy, 'shell'> {
  pages: Pick<Copy, RouteId | 'team' | 'certificates' | 'references'>;
  routes: Record<RouteId, { name: string; summary?: string }>;
  glossary: Map<string, string>;
  facts: Facts;
  FORM_ANCHOR: string;
}

export function outlineFor(settings: SiteSettings): Outline {
  const { publicUrl, languages } = settings;
  return { parts: PARTS, enforced: enforcedValues(settings), publicUrl, languages };
}

/** Any address that is not under the news passes. */
function leadsToNews(address: string, news: News): boolean {
  const path = address.replace(/[?#].*/, '');
  const leadsTo = (lang: Language) =>
    [NEWS_PATHS[lang], feedPath(lang)].includes(path)
      ? news[lang].length > 0
      : path.startsWith(NEWS_PATHS[lang]) &&
        news[lang].some(({ note }) => note.paths.includes(path));
  return !isNewsPath(path) || LANGUAGES.some(leadsTo);
}

function composeEdition(content: Content, lang: Language, settings: SiteSettings): Edition {
  const isMarked = settings.preview === 'marked';
  const { typeset } = WORDING[lang];
  const glossary = readGlossary(content, lang);

  function liveLink(href: string | undefined, page: GroupNode): string | undefined {
    const isLive = href && linkState(content, href, lang, page) === 'live';
    const address = isLive ? ownAddress(content, href) : undefined;
    return address && leadsToNews(address, settings.news) ? address : undefined;
  }

  function text(node: TextNode, page: GroupNode): string | undefined {
    const spans = readText(content, node, lang);
    if (node.kind === 'link') return liveLink(wordsOf(spans), page);
    // As one sentence, since a pair of quotes may enclose a link.
    const sentence = typeset(spans.map((span) => span.text).join(JOINT));
    // A page's name also stands in structured data, and is too short to wrap.
    const isName = page.key === 'routes' && node.name === 'name';
    const words = (isName ? sentence.replaceAll('\u00a0', ' ') : sentence).split(JOINT);
    const set = spans.map(({ kind, text: term, bold, href }, index): Span =>
      kind === 'term' && glossary.has(term)
        ? { kind, text: term, bold }
        : { kind: 'text', text: words[index] ?? '', bold, href: liveLink(href, page) },
    );
    const mark = isMarked && spans.length > 0 ? keyMark(node.key) : '';
    return mark + (node.kind === 'rich' ? printText(set) : wordsOf(set));
  }

  function group(node: GroupNode, page: GroupNode): object | undefined {
    const isOn = isShown(content, node, lang);
    const shown = node.list
      ? node.children.filter((item) => isOn && isShown(content, item, lang))
      : node.children;
    const entries = shown.map((child) => [child.name, compose(child, page)] as const);
    // A button goes with the section that it leads to, and a deadline waits for its date.
    if (entries.some(([name, value]) => ['href', 'date'].includes(name) && !value))
      return undefined;
    return {
      ...Object.fromEntries(entries.filter(([, value]) => value !== undefined)),
      ...(node.anchor && { id: node.anchor[lang] }),
      ...(!node.list && !isOn && { hidden: true }),
    };
  }

  function compose(node: ContentNode, page: GroupNode): unknown {
    if (isText(node)) return text(node, page);
    return node.kind === 'value' ? readValue(content, node.key) : group(node, page);
  }

  const parts = content.parts.map((part) => [part.name, compose(part, part)]);
  const pages = Object.fromEntries(parts) as Copy & { facts: Facts };
  const { shell, routes, facts } = pages;
  return {
    ...WORDING[lang],
    ...{ pages, shell, routes, facts },
    glossary: new Map([...glossary].map(([term, meaning]) => [term, typeset(meaning)])),
    FORM_ANCHOR: SHIPPED[lang].FORM_ANCHOR,
  };
}

const composed = new WeakMap<SiteSettings, Partial<Record<Language, Edition>>>();

/** Composed once for each settings object, which the server keeps until something changes. */
export function editionOf(settings: SiteSettings, lang: Language): Edition {
  const editions = composed.get(settings) ?? {};
  composed.set(settings, editions);
  editions[lang] ??= composeEdition(
    resolveContent(outlineFor(settings), settings.content.edits),
    lang,
    settings,
  );
  return editions[lang];
}
