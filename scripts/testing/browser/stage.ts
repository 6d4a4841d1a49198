import { afterAll, beforeAll } from 'vitest';
import { addPartner } from '#api/partners/partners';
import { openPage } from './browser';
import { htmlPage, startPartnerSite } from './partner-site';
import { hostPage, publishReactHost } from './widget-hosts';
import { useProductAndBrowser } from './worker-fixtures';

export const FORM = '<reduta-contact-form></reduta-contact-form>';
export const BANNER = '<reduta-cookie-banner></reduta-cookie-banner>';
export const TOASTS = '<reduta-toasts></reduta-toasts>';

/**
 * For one test file: the built product, a registered partner's site and a browser. The partner is
 * on plain HTTP under a name of its own, so its pages are never a secure context.
 */
export function setUpStage(runtime = 'embed', browserOptions = {}) {
  let pageCount = 0;

  const stage = {
    /** Serves a partner's page and gives its address. */
    publish(body, { head = stage.script, headers, origin = stage.origin } = {}) {
      const path = `/oferta/${++pageCount}`;
      stage.site.put(path, htmlPage(body, head), headers);
      return origin + path;
    },

    /** Opens a partner's page. `before` gets the page first; `context` is Playwright's options. */
    async open(body, { before, context, ...options } = {}) {
      const opened = await openPage(stage.browser, context);
      opened.page.setDefaultTimeout(20_000);
      const requests = [];
      opened.page.context().on('request', (request) => requests.push(request));
      await before?.(opened.page);
      await opened.page.goto(body.startsWith('http') ? body : stage.publish(body, options));
      const posts = (path) =>
        requests.filter((r) => r.method() === 'POST' && new URL(r.url()).pathname.startsWith(path));
      return { ...opened, requests, posts };
    },

    /** Opens a page with `{ form, banner, toasts }`, each given as props, on this stage's runtime. */
    async show(widgets, { html = '', ...options } = {}) {
      const { head, body } = hostPage(runtime, stage.product.url, widgets);
      const opened = await stage.open(html + body, { head, ...options });
      if (widgets.banner || widgets.toasts) await opened.page.waitForFunction(() => window.Reduta);
      return opened;
    },

    messagesFrom: (email) =>
      stage.product.db.collection('contact_messages').find({ email }).toArray(),
  };

  useProductAndBrowser(stage, browserOptions);
  beforeAll(async () => {
    stage.site = await startPartnerSite();
    stage.origin = `http://www.partner.test:${stage.site.port}`;
    stage.script = `<script async src="${stage.product.url}/embed.js"></script>`;
    stage.loopbackOrigin = `http://127.0.0.1:${stage.site.port}`;
    await addPartner(stage.product.database, 'partner', [stage.origin, stage.loopbackOrigin]);
    if (runtime === 'react') await publishReactHost(stage.site);
  });

  afterAll(() => stage.site?.stop());

  return stage;
}
