import type { Context } from 'koa';
import * as z from 'zod/mini';
import { CATALOGUE } from '../banners/catalogue/catalogue';
import { BannerConfigError } from '../banners/config-error';
import { checkJson } from '../banners/config-json';
import { BannerTooLargeError, checkSize, tooLargeMessage } from '../banners/config-size';
import { changeDraft, findDraft } from '../banners/drafts';
import { expandConfig } from '../banners/expand-config';
import { readConfig } from '../banners/read-config';
import { scriptData, scriptUrl } from '../banners/script-data';
import type { BannerView, CatalogueView } from '#contract/panel-banners';
import type { ScriptData } from '#contract/site-banner';
import type { PartnerDocument } from '../partners/collections';
import { ApiError } from '#platform/http/api-error';
import { parseFields, text } from '#platform/http/fields';
import { readJson } from '#platform/http/read-body';
import { partnerCalled, partnerSchema } from './named-partner';
import type { StaffParts, StaffRouter } from './parts';
import { needs } from './permissions';
import { publishBanner } from './publish-banner';

/** `reduta banner show` reaches the older ones. */
const LISTED_VERSIONS = 50;

const configSchema = z.extend(partnerSchema, { config: z.unknown() });
const publishSchema = z.extend(configSchema, { basedOn: z.int('Oczekiwano numeru wersji') });

/** The editor has to open a draft, so its shape is checked. Its values may still be wrong. */
const words = z.optional(z.record(z.string(), z.string()));
const list = z.optional(z.array(z.string()));
const draftService = z.looseObject({
  ...{ id: z.string(), name: z.string(), provider: z.string(), hosts: list, transfers: list },
  purpose: z.record(z.string(), z.string()),
  cookies: z.optional(z.array(z.looseObject({ name: z.string() }))),
});
const draftShape = z.looseObject({
  ...{ controller: z.string(), policyUrl: z.string(), colors: words },
  texts: z.optional(z.strictObject({ pl: words, en: words })),
  services: z.optional(z.array(z.union([z.string(), draftService]))),
});
const draftSchema = z.extend(publishSchema, {
  editor: text(64),
  seen: z.nullable(text(64)),
  // One fault for the whole, however many of its parts are wrong.
  config: z.nullable(
    z.custom<object>(
      (config) => draftShape.safeParse(config).success,
      'Edytor nie otworzy szkicu o takiej budowie.',
    ),
  ),
});

function explain(error: unknown): never {
  const isBodyTooLarge = error instanceof ApiError && error.code === 'payload_too_large';
  if (isBodyTooLarge || error instanceof BannerTooLargeError) {
    throw new ApiError('payload_too_large', { message: tooLargeMessage('pl') });
  }
  if (!(error instanceof BannerConfigError)) throw error;
  throw new ApiError('invalid', { message: 'Popraw zaznaczone pola.', errors: error.errors });
}

/** A request's fields, within the limits of a configuration's file. */
async function readWithConfig<Fields extends { config: unknown }>(
  ctx: Context,
  schema: z.ZodMiniType<Fields>,
): Promise<Fields> {
  try {
    const fields = await readJson(ctx, (body, bytes) => {
      checkJson(new TextDecoder().decode(bytes), 'pl');
      return parseFields(schema, body);
    });
    checkSize(fields.config, 'pl');
    return fields;
  } catch (error) {
    return explain(error);
  }
}

function previewOf(partner: PartnerDocument, typed: unknown): ScriptData {
  try {
    const banner = expandConfig(readConfig(typed, partner.origins, 'pl'));
    const data = scriptData({ _id: 'preview', partnerId: partner._id, version: 0, banner });
    return { ...data, preview: true };
  } catch (error) {
    return explain(error);
  }
}

export function addBannerRoutes(router: StaffRouter, parts: StaffParts): void {
  const { database } = parts;

  router.get('/banner/catalogue', needs('partners'), (ctx) => {
    ctx.body = { services: CATALOGUE } satisfies CatalogueView;
  });

  router.get('/banner', needs('partners'), async (ctx) => {
    const { _id, name, origins } = await partnerCalled(
      database,
      parseFields(partnerSchema, ctx.query).partner,
    );
    const [versions, draft] = await Promise.all([
      database.bannerVersions
        .find({ partnerId: _id }, { sort: { version: -1 }, limit: LISTED_VERSIONS })
        .toArray(),
      findDraft(database, _id),
    ]);
    ctx.body = {
      partner: name,
      origins,
      script: scriptUrl(parts.config.publicUrl, _id),
      versions: versions.map(({ version, publishedAt, publishedBy, config }) => {
        return { version, publishedAt: publishedAt.toISOString(), publishedBy, config };
      }),
      draft,
    } satisfies BannerView;
  });

  router.put('/banner/draft', needs('partners'), async (ctx) => {
    const { partner, ...change } = await readWithConfig(ctx, draftSchema);
    if (!(await changeDraft(database, (await partnerCalled(database, partner))._id, change))) {
      const message =
        'W innym oknie powstał w tym czasie inny szkic, więc tych zmian nie zapisujemy. Opublikuj je albo odrzuć, aby zobaczyć tamten.';
      throw new ApiError('conflict', { message });
    }
    ctx.status = 204;
  });

  router.post('/banner/preview', needs('partners'), async (ctx) => {
    const { partner, config } = await readWithConfig(ctx, configSchema);
    ctx.body = previewOf(await partnerCalled(database, partner), config);
  });

  router.post('/banner/publish', needs('partners'), async (ctx) => {
    const { config, basedOn, ...fields } = await readWithConfig(ctx, publishSchema);
    const partner = await partnerCalled(database, fields.partner);
    const actor = ctx.state.principal.username;
    const publication = { partner, config, actor, basedOn, lang: 'pl' } as const;
    const published = await publishBanner(parts, publication).catch(explain);
    if (!published) {
      const message =
        'Ktoś w międzyczasie opublikował nowszą wersję. Sprawdź ją w historii. Ponowna publikacja ją zastąpi.';
      throw new ApiError('conflict', { message });
    }
    ctx.body = { version: published.version };
  });
}
