// Which requests are Reduta's own, and what the site's banner declares, as the scanned pages show it.
import * as z from 'zod/mini';
import {
  CONSENT_META_SUFFIX,
  DRAFT_KEY,
  FORM_POST_KEY,
  SHARED_CONSENT_COOKIE,
} from '#contract/browser-storage';
import { ALL_CATEGORIES } from '#contract/consent';
import { HOSTED_FORM_PATH } from '#contract/hosted-form';
import { BANNER_EVENT, SITE_BANNER_PATH } from '#contract/site-banner';
import type { PageEvent } from './page-record';

const API_PATH = '/api/(?:consent|contact|toasts|widget-config)$';
const API_CALL = RegExp(`^(https?://[^/]+)${API_PATH}`);
const OWN_PATHS = RegExp(`^(/embed\\.js$|/embed/|/widgets/|${HOSTED_FORM_PATH}|${API_PATH})`);
const BANNER_FILE = RegExp(`${SITE_BANNER_PATH}\\w+\\.js$`);
/** No text in the data can hold this, since its quotes would be escaped. */
const SCRIPT_DATA = RegExp(`"${BANNER_EVENT}",\\{detail:(\\{"key":.*)\\}\\)\\);\\s*$`);

const text = z.string().check(z.maxLength(200));
const texts = z.array(text).check(z.maxLength(50));
const listOf = <Item>(item: z.ZodMiniType<Item>) => z.array(item).check(z.maxLength(50));
const bannerSchema = z.object({
  version: z.number(),
  services: listOf(
    z.object({
      id: text.check(z.regex(/^[a-z\d-]+$/)),
      category: z.enum(ALL_CATEGORIES),
      hosts: texts,
      cookies: texts,
      domainCookies: z.optional(listOf(z.object({ name: text, domain: text }))),
    }),
  ),
});
const wordingSchema = z.object({
  wording: z.object({ pl: z.object({ services: listOf(z.object({ id: text, name: text })) }) }),
});

export type DeclaredBanner = z.output<typeof bannerSchema>;

function readJson<Value>(schema: z.ZodMiniType<Value>, json = ''): Value | undefined {
  try {
    return schema.parse(JSON.parse(json));
  } catch {
    return undefined;
  }
}

export const isBannerFile = (address: string): boolean =>
  BANNER_FILE.test(address.replace(/\?.*/, ''));

const callerOf = ({ initiator }: PageEvent): string => initiator?.stacks?.[0]?.[0]?.url ?? '';

export class OwnScripts {
  published?: DeclaredBanner;
  /** The declared services' names, by id. */
  readonly serviceNames = new Map<string, string>();
  /** What the banner element removes at a withdrawal. */
  readonly clearedCookies = new Set<string>();
  private readonly origins = new Set<string>();
  private readonly scripts = new Set<string>();
  private readonly recordKeys = new Set<string>();
  private readonly folders = new Set<string>();

  constructor(publicUrl: string) {
    this.origins.add(publicUrl);
  }

  /** The address of the script that defined `window.Reduta`. A name such as `embed.js` proves nothing. */
  addScript(address: string): void {
    const url = URL.parse(address);
    if (!url) return;
    this.scripts.add(address);
    if (OWN_PATHS.test(url.pathname)) this.origins.add(url.origin);
  }

  /** A page may name any API for our script, host the federated widgets in any folder, and keep the choice under any key. */
  learnFrom(pageEvents: PageEvent[]): void {
    for (const pageEvent of pageEvents) {
      const { name } = pageEvent;
      const [, api] = API_CALL.exec(name) ?? [];
      if (api && this.isOwn(callerOf(pageEvent))) this.origins.add(api);
      const [, folder] = /^(.*\/)remoteEntry\.js(\?|$)/.exec(name) ?? [];
      if (folder && [...this.scripts].some((script) => script.startsWith(folder)))
        this.folders.add(folder);
      if (name.endsWith(CONSENT_META_SUFFIX) && this.scripts.size > 0) {
        const record = name.slice(0, -CONSENT_META_SUFFIX.length);
        const isOurs = (other: PageEvent) => other.name === record && this.isOwn(callerOf(other));
        if (pageEvents.some(isOurs)) this.recordKeys.add(record);
      }
    }
  }

  isOwnKey(name: string): boolean {
    return (
      [...this.recordKeys].some((key) => name === key || name === key + CONSENT_META_SUFFIX) ||
      name === FORM_POST_KEY ||
      name.startsWith(SHARED_CONSENT_COOKIE) ||
      name.startsWith(`${DRAFT_KEY}:`)
    );
  }

  readBannerFile(address: string, body: string): void {
    const data = SCRIPT_DATA.exec(body)?.[1];
    const banner = readJson(bannerSchema, data);
    if (banner) {
      this.published ??= banner;
      this.addScript(address);
    }
    for (const { id, name } of readJson(wordingSchema, data)?.wording.pl.services ?? []) {
      this.serviceNames.set(id, name);
    }
  }

  isOwn(address: string): boolean {
    const url = URL.parse(address);
    return (
      this.scripts.has(address) ||
      [...this.folders].some((folder) => address.startsWith(folder)) ||
      (!!url && this.origins.has(url.origin) && OWN_PATHS.test(url.pathname))
    );
  }

  /** A bare connection, as for the check that a browser makes before it posts a receipt. */
  isOwnHost(host: string): boolean {
    return [...this.origins].some((origin) => new URL(origin).hostname === host);
  }
}
