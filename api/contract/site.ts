import type { SharingCard, SiteBrand } from './brand';
import type { Company } from './company';
import type { NativePostResult } from './contact-fields';
import type { Outline, SiteContent } from './content';
import type { HostedFormRequest } from './hosted-form';
import type { Language } from './language';
import type { News, NewsEntry, NewsPage } from './news';

/** Everything that a page depends on besides its path. */
export interface SiteSettings {
  company: Company;
  brand: SiteBrand;
  /** Without a trailing slash. */
  publicUrl: string;
  /** With a trailing slash. */
  widgetsUrl: string;
  retentionHandledDays: number;
  /** The editions that are switched on. Polish always is. */
  languages: Language[];
  /** The date in Warsaw, as YYYY-MM-DD. */
  today: string;
  content: SiteContent;
  news: News;
  /** `marked` also says which key each text has. A preview runs no script. */
  preview?: 'plain' | 'marked';
}

/** Addresses of the chunks that each named part needs, from a build's `manifest.json`. */
export type ChunkGroups = Partial<Record<string, string[]>>;

export interface PageRequest {
  /** A path that is no page of `lang` renders its not-found page. */
  path: string;
  lang: Language;
  settings: SiteSettings;
  /** By entry. The page's script is the first file of `browser`. */
  shellChunks: ChunkGroups;
  /** By the name that the remote exposes. */
  widgetChunks: ChunkGroups;
  nativePost?: NativePostResult;
  newsPage?: NewsPage;
}

export interface SitePage {
  paths: Record<Language, string>;
  hasForm: boolean;
}

/** All that the API knows of the shell: the default export of its server build. */
export interface SiteRenderer {
  pages: SitePage[];
  redirects: Record<string, string>;
  /** The text of every inline element, for the hashes in the Content-Security-Policy. */
  inline: { scripts: string[]; styles: string[] };
  renderPage(request: PageRequest): string;
  /** What the server draws a sharing image for. */
  sharingCards(settings: SiteSettings): SharingCard[];
  noteCard(entry: NewsEntry, lang: Language, settings: SiteSettings): SharingCard;
  renderFeed(lang: Language, settings: SiteSettings): string;
  /** The names of the uploaded files that pages show. */
  filesShown(settings: SiteSettings): string[];
  /** Every text that the pages have, and what the owner may do with it. */
  outline(settings: SiteSettings): Outline;
  /** Gives the page with its inline styles, which differ from one address to the next. */
  renderHostedForm(request: HostedFormRequest): { html: string; styles: string[] };
}

export const PAGE_MAIN = /<main.*<\/main>/s;

/** What editing needs of the running site. */
export interface EditableSite {
  outline(): Outline;
  /** The `<main>` of the privacy policy that a reader of `lang` gets now. */
  policyText(lang: Language): string;
  /** Throws if a page cannot be rendered with it. */
  renderEveryPage(content: SiteContent): void;
  preview(path: string, content: SiteContent, mode: SiteSettings['preview']): PreviewPage;
  previewNote(lang: Language, entry: NewsEntry, body: string): PreviewPage;
}

export interface PreviewPage {
  html: string;
  headers: Record<string, string>;
}

/** The page to show after a post made without JavaScript. */
export interface NativePostAnswer {
  /** The page that the form stood on. One that has no form gives the contact page in `lang`. */
  page: string | null | undefined;
  lang: Language;
  /** The partner, if it was a hosted form. */
  hosted?: string;
  status: number;
  result: NativePostResult;
}
