import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import * as z from 'zod/mini';
import {
  discardChanges,
  readContentView,
  requireRevision,
  saveTyped,
  withDraft,
  type Editor,
} from '../content/draft';
import { erasePeople, formerPeople } from '../content/people';
import { ContentFaultsError, publishContent } from '../content/publish';
import {
  findVersion,
  latestVersion,
  listVersions,
  siteContentOf,
  type Version,
} from '../content/versions';
import { MAX_EDIT_LENGTH, type Slot } from '#contract/content';
import { applyTyped, withoutRemovedItems } from '#contract/content-edits';
import { resolveContent } from '#contract/content-tree';
import { draftedEdits, SHIPPED_VERSION, type VersionDetail } from '#contract/panel-content';
import { CERTIFICATE_WARNING_DAYS, certificatesEnding } from '#contract/proof';
import { may } from '#contract/roles';
import { PAGE_MAIN } from '#contract/site';
import { PRIVACY_PATHS } from '#contract/site-paths';
import { ApiError } from '#platform/http/api-error';
import { parseFields, readFields, text } from '#platform/http/fields';
import { warsawDay } from '#platform/time';
import { addDays } from '#platform/warsaw-days';
import type { StaffParts, StaffRouter, StaffState } from './parts';
import { needs } from './permissions';

const MAX_CHANGES = 500;

const slot = z.custom<Slot>(
  (given) => typeof given === 'string' && /^(pl|en|value|order|state):[\w.-]{1,200}$/.test(given),
  'Nie ma takiego tekstu',
);
const value = z.nullable(text(MAX_EDIT_LENGTH));
const change = z
  .object({ slot, value, seen: z.optional(value) })
  .check(
    z.refine(
      (given) =>
        !String(given.slot).startsWith('state:') || [null, 'shown', 'hidden'].includes(given.value),
      'Dozwolone wartości: shown, hidden',
    ),
  );
const changes = z
  .array(change, 'Oczekiwano listy')
  .check(z.maxLength(MAX_CHANGES, 'Za dużo zmian naraz'));
const revision = z.int('Oczekiwano numeru szkicu');
const path = text(200);
const version = text(30);

const editorOf = ({ principal }: StaffState): Editor => ({
  name: principal.username,
  mayEditLegal: may(principal.role, 'legal_content'),
});

function explain(error: unknown): never {
  if (!(error instanceof ContentFaultsError)) throw error;
  const errors = Object.entries(error.faults).map(([at, fault]) => [at, fault?.pl ?? ''] as const);
  throw new ApiError('invalid', {
    message: 'Popraw zaznaczone pola.',
    errors: Object.fromEntries(errors),
  });
}

export function addContentRoutes(router: StaffRouter, parts: StaffParts): void {
  const { database, site, content } = parts;

  async function versionCalled(id: string): Promise<Version> {
    const found = await findVersion(database, id);
    if (!found) throw new ApiError('not_found');
    return found;
  }

  /** The draft as it would be published, with what is typed but not yet saved. */
  async function drafted(typed: z.infer<typeof changes>): Promise<Version> {
    const { edits } = applyTyped(
      site.outline(),
      draftedEdits(await readContentView(database)),
      typed,
    );
    return { ...(await latestVersion(database)), edits: withoutRemovedItems(edits) };
  }

  async function publish(state: StaffState, wanted: Parameters<typeof publishContent>[2]) {
    const { view } = await publishContent(parts, editorOf(state), wanted).catch(explain);
    // So that this process shows it by the time that its publisher looks. A failure is retried.
    await content.refresh().catch(() => undefined);
    return view;
  }

  router.get('/content/outline', needs('content'), async (ctx) => {
    // Half a megabyte, which no other answer of the panel comes near.
    const json = JSON.stringify(site.outline());
    const zipped = ctx.acceptsEncodings('gzip');
    if (zipped) ctx.set('Content-Encoding', 'gzip');
    ctx.type = 'json';
    ctx.body = zipped ? await promisify(gzip)(json) : json;
  });

  router.get('/content', needs('content'), async (ctx) => {
    ctx.body = await readContentView(database);
  });

  router.put('/content/draft', needs('content'), async (ctx) => {
    const typed = await readFields(ctx, z.object({ changes }));
    ctx.body = await saveTyped(database, site.outline(), typed.changes, editorOf(ctx.state));
  });

  router.post('/content/discard', needs('content'), async (ctx) => {
    const fields = await readFields(ctx, z.object({ slots: z.array(slot), revision }));
    ctx.body = await discardChanges(database, site.outline(), fields, editorOf(ctx.state));
  });

  router.post('/content/preview', needs('content'), async (ctx) => {
    const fields = await readFields(ctx, z.object({ path, changes }));
    const { html } = site.preview(
      fields.path,
      siteContentOf(await drafted(fields.changes)),
      'marked',
    );
    // The frame has the styles already, and they are most of a page.
    ctx.body = { body: html.slice(html.indexOf('<body')) };
  });

  router.get('/content/page', needs('content'), async (ctx) => {
    const query = parseFields(z.object({ path, version: z.optional(version) }), ctx.query);
    const shown = await (query.version ? versionCalled(query.version) : drafted([]));
    const { html, headers } = site.preview(query.path, siteContentOf(shown), 'plain');
    ctx.set(headers);
    ctx.type = 'html';
    ctx.body = html;
  });

  router.get('/content/policy', needs('enquiries'), async (ctx) => {
    const { id } = parseFields(z.object({ id: version }), ctx.query);
    const policy = await database.policyTexts.findOne({ _id: id });
    if (!policy) throw new ApiError('not_found');
    const { html, headers } = site.preview(PRIVACY_PATHS[policy.lang], content.current(), 'plain');
    ctx.set(headers);
    ctx.type = 'html';
    ctx.body = html.replace(PAGE_MAIN, () => policy.html);
  });

  router.post('/content/publish', needs('content'), async (ctx) => {
    const seen = await readFields(ctx, z.object({ revision }));
    ctx.body = await publish(ctx.state, (view) => {
      requireRevision(view, seen.revision);
      return draftedEdits(view);
    });
  });

  router.get('/content/versions', needs('content'), async (ctx) => {
    const view = await readContentView(database);
    ctx.body = {
      versions: await listVersions(database),
      formerPeople: await formerPeople(database, [view.published, draftedEdits(view)]),
    };
  });

  router.post('/content/erase-person', needs('content'), async (ctx) => {
    const { key } = await readFields(ctx, z.object({ key: text(200) }));
    await withDraft(database, async (view) => {
      const former = await formerPeople(database, [view.published, draftedEdits(view)]);
      if (!former.some((person) => person.key === key)) throw new ApiError('conflict');
      await erasePeople(parts, [key], {}, ctx.state.principal.username);
    });
    ctx.status = 204;
  });

  router.get('/content/expiring', needs('content'), (ctx) => {
    const today = warsawDay(new Date());
    const published = resolveContent(site.outline(), content.current().edits);
    const until = addDays(today, CERTIFICATE_WARNING_DAYS);
    ctx.body = { certificates: certificatesEnding(published, today, until) };
  });

  router.get('/content/version', needs('content'), async (ctx) => {
    const { _id, edits } = await versionCalled(
      parseFields(z.object({ id: version }), ctx.query).id,
    );
    const before = _id === SHIPPED_VERSION ? {} : (await latestVersion(database, _id)).edits;
    ctx.body = { edits, before } satisfies VersionDetail;
  });

  router.post('/content/restore', needs('content'), async (ctx) => {
    const fields = await readFields(ctx, z.object({ version, basedOn: version }));
    const { edits } = await versionCalled(fields.version);
    ctx.body = await publish(ctx.state, (view) => {
      if (view.version === fields.basedOn) return edits;
      const message = 'Ktoś w międzyczasie opublikował nowszą wersję. Sprawdź zmiany jeszcze raz.';
      throw new ApiError('conflict', { message });
    });
  });
}
