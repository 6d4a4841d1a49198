import { unescape } from 'node:querystring';
import type { Context, Middleware } from 'koa';
import type { NativePostResult } from '#contract/contact-fields';
import { HOSTED_FORM_PATH, HOSTED_OPTIONS, type HostedOptions } from '#contract/hosted-form';
import { toLanguage } from '#contract/language';
import type { NativePostAnswer } from '#contract/site';
import { editionFor, HOME_PATHS, PRIVACY_PATHS } from '#contract/site-paths';
import { cleanLine } from '#contract/typed-text';
import { MAX_TAG_LENGTH } from '#contract/utm';
import type { PartnerCollections, PartnerDocument } from '../partners/collections';
import { findPartnerByName, listPartners } from '../partners/partners';
import type { Platform } from '#platform/platform';
import { partnerDocumentHeaders } from './security-headers';
import type { WebServer } from './site';
import { siteBrand } from './site-brand';

export interface HostedForms {
  serve: Middleware;
  /** Answers for a hosted form, and leaves any other to the site. */
  answerNativePost(ctx: Context, answer: NativePostAnswer): Promise<void>;
}

interface Host {
  name: string;
  origins: string[];
  /** The name is only what the address says, so the page must not show it. */
  unverified?: boolean;
}

function readOptions({ query }: Context): HostedOptions {
  const given = HOSTED_OPTIONS.filter((name) => query[name] !== undefined);
  return Object.fromEntries(
    given.map((name) => {
      const values = [query[name]].flat();
      const text = name === 'services' ? values.join(' ') : (values[0] ?? '');
      const line = cleanLine(text.slice(0, MAX_TAG_LENGTH));
      return [name, name === 'theme' ? line.toLowerCase() : line];
    }),
  );
}

/** Each partner's own page with the form, which that partner alone may frame. */
export function createHostedForms(
  { config, database }: Platform<PartnerCollections>,
  site: WebServer,
): HostedForms {
  const { name, phone, email } = config.company;
  const brand = siteBrand(config.brand);
  const lastKnown = new Map<string, Host>();

  function remember(partner: PartnerDocument): void {
    for (const key of partner.nameKeys ?? [partner._id]) lastKnown.set(key, partner);
  }

  database
    .withinDeadline(() => listPartners(database))
    .then(
      (partners) => partners.forEach(remember),
      () => undefined,
    );

  /** While the database is away, a visitor still gets the form, and with it their text. */
  async function findHost(typedName: string): Promise<Host | undefined> {
    const key = typedName.toLowerCase();
    try {
      const host = await database.withinDeadline(() => findPartnerByName(database, key));
      if (host) remember(host);
      else lastKnown.delete(key);
      return host ?? undefined;
    } catch {
      return lastKnown.get(key) ?? { name: typedName, origins: [], unverified: true };
    }
  }

  function send(ctx: Context, host: Host, nativePost?: NativePostResult): void {
    const options = readOptions(ctx);
    const edition = editionFor(toLanguage(options.lang), config.languages);
    const { html, styles } = site.renderHostedForm({
      partner: host.name,
      credited: !host.unverified,
      options,
      homePath: HOME_PATHS[edition],
      config: { name, phone, email, policyUrl: PRIVACY_PATHS[edition] },
      brand,
      nativePost,
    });
    ctx.body = Buffer.from(html);
    ctx.type = 'html';
    ctx.set(partnerDocumentHeaders(config.publicUrl, styles, host.origins));
  }

  return {
    async serve(ctx, next) {
      const isHosted = ctx.path.startsWith(HOSTED_FORM_PATH) && /^(GET|HEAD)$/.test(ctx.method);
      const typedName = ctx.path.slice(HOSTED_FORM_PATH.length).replace(/\/$/, '');
      const name = unescape(typedName);
      // A link that ended in a full stop may have lost it on its way.
      const host = isHosted && ((await findHost(name)) ?? (await findHost(`${name}.`)));
      if (host) send(ctx, host);
      else await next();
    },
    async answerNativePost(ctx, answer) {
      const host = answer.hosted && (await findHost(answer.hosted));
      if (!host) return site.answerNativePost(ctx, answer);
      send(ctx, host, answer.result);
      ctx.status = answer.status;
    },
  };
}
