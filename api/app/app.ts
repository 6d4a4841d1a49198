import { METHODS } from 'node:http';
import cors from '@koa/cors';
import { Router } from '@koa/router';
import Koa, { type Middleware } from 'koa';
import { consentRoute } from '../consent/consent-route';
import { createPolicyRecorder } from '../content/policy-texts';
import type { WidgetConfig } from '#contract/company';
import { toLanguage } from '#contract/language';
import { editionFor, PRIVACY_PATHS } from '#contract/site-paths';
import { contactRoute } from '../enquiries/intake/contact-route';
import type { Prepared, Upload } from '../files/prepare-upload';
import { createOriginGate } from '../partners/origin-gate';
import { toastsRoute } from '../partners/toast-counts';
import { answerErrors } from '#platform/http/answer-errors';
import { logRequests } from '#platform/http/log-requests';
import { refuseBadTarget } from '#platform/http/refuse-bad-target';
import { trustProxy } from '#platform/http/trust-proxy';
import { createRefusalLimit } from '#platform/limits/refusal-limit';
import { staffApi } from '../staff/staff-api';
import { backToForm } from '../web/back-to-form';
import { createHostedForms, type HostedForms } from '../web/hosted-forms';
import { securityHeaders } from '../web/security-headers';
import type { WebServer } from '../web/site';
import { serveSiteBanners } from '../web/site-banners';
import { serveUploadedFiles } from '../web/uploaded-files';
import type { ServerFeatures } from './features';
import { createChecklist } from './go-live/checklist';

export interface AppParts extends ServerFeatures {
  site: WebServer;
  prepareUpload(upload: Upload): Promise<Prepared>;
  /** Serves the logo, the icons and the sharing images. */
  brandImages?: Middleware;
}

/** As lenient about case and a trailing slash as the router is. */
const WIDGET_ROUTES = /^\/api\/(contact|consent|toasts|widget-config)\/?$/i;

/** Any origin may read the answer, so a refused one can see why. Credentials are never allowed. */
function widgetCors(): Middleware {
  const allow = cors({
    origin: (ctx) => ctx.get('Origin'),
    allowMethods: 'GET,POST',
    exposeHeaders: 'Retry-After',
    maxAge: 7200,
  });
  return (ctx, next): unknown => (WIDGET_ROUTES.test(ctx.path) ? allow(ctx, next) : next());
}

function publicRouter(parts: AppParts, hostedForms: HostedForms): Router {
  const { config, database } = parts;
  const { name, phone, email } = config.company;
  const recordPolicy = createPolicyRecorder(database, parts.site, parts.log);
  const gate = createOriginGate(parts);
  const countRefusals: Middleware = createRefusalLimit(parts);
  // With its own short list of methods the router would answer 501 to the rest.
  return new Router({ methods: METHODS })
    .post('/api/contact', contactRoute({ ...parts, site: hostedForms, recordPolicy }, gate))
    .post('/api/consent', countRefusals, consentRoute(parts, gate))
    .post('/api/toasts', countRefusals, toastsRoute(parts, gate))
    .get('/api/widget-config', (ctx) => {
      const edition = editionFor(toLanguage(ctx.query.lang), config.languages);
      const policyUrl = config.publicUrl + PRIVACY_PATHS[edition];
      ctx.set('Cache-Control', 'public, max-age=300');
      ctx.body = { name, phone, email, policyUrl } satisfies WidgetConfig;
    })
    .get('/healthz', (ctx) => {
      // So that `doctor` can see a server that runs on older settings.
      ctx.lastModified = new Date(performance.timeOrigin);
      ctx.body = { status: 'ok' };
    })
    .get('/readyz', async (ctx) => {
      await database.withinDeadline(() => database.db.command({ ping: 1 }));
      ctx.body = { status: 'ok' };
    });
}

export function createApp(parts: AppParts): Koa {
  const { config, log, site } = parts;
  const proxies = config.trustProxy ?? 1;
  // Without maxIpsCount, Koa believes the first forwarded address, which the client writes.
  const app = new Koa({ proxy: proxies > 0, maxIpsCount: proxies });
  const hostedForms = createHostedForms(parts, site);
  const router = publicRouter(parts, hostedForms);

  app.on('error', (err: unknown, ctx: Koa.Context) => {
    if (ctx.writable) log.error({ err }, 'response failed');
  });
  app.use(refuseBadTarget);
  app.use(site.servePages);
  app.use(trustProxy(config, parts.recordIncident));
  app.use(backToForm(site));
  app.use(hostedForms.serve);
  app.use(serveSiteBanners(config.publicUrl, parts.banners, site));
  if (parts.brandImages) app.use(parts.brandImages);
  app.use(serveUploadedFiles(parts));
  app.use(site.serve);
  app.use(logRequests(parts));
  app.use(securityHeaders);
  app.use(widgetCors());
  app.use(answerErrors(parts));
  app.use(router.routes());
  app.use(staffApi({ ...parts, missingForGoLive: createChecklist(parts) }));
  app.use(router.allowedMethods());
  return app;
}
