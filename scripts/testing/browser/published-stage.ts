import { expect } from 'vitest';
import { scriptUrl } from '#api/banners/script-data';
import { addPartner } from '#api/partners/partners';
import { publishBanner } from '#api/staff/publish-banner';
import { setUpStage } from './stage';

export const CHAT = {
  id: 'czat',
  name: 'Czat',
  provider: 'Czat Przykład S.A.',
  category: 'functional',
  purpose: { pl: 'Rozmowa z obsługą', en: 'Chat with support' },
  hosts: ['czat.test'],
  cookies: [{ name: 'czat_*', days: 30 }],
};

/** Counted for the worker, whose server remembers a banner by its partner's name. */
let shops = 0;

export const allows = (page, id) => page.evaluate((name) => window.Reduta.consent.allows(name), id);
export const switchOf = (page, name) => page.getByRole('switch', { name, exact: true });

/** Reloads as a visitor whose cached copy of the script has run out. */
export async function reloadUncached(page) {
  const session = await page.context().newCDPSession(page);
  await session.send('Network.clearBrowserCache');
  await page.reload();
  await page.waitForFunction(() => window.Reduta);
}

/** A stage on which each test opens a shop of its own: a partner, a domain and a published banner. */
export function setUpPublishedStage(browserOptions?) {
  const stage = setUpStage('embed', browserOptions);

  /** `shared: true` stands for the shop's own domain in `shareDomain`. */
  async function openShop(config = {}) {
    const { database } = stage.product;
    const domain = `sklep${++shops}.test`;
    const originOf = (host) => `http://${host}.${domain}:${stage.site.port}`;
    const partner = await addPartner(database, domain, [originOf('*')]);
    const script = scriptUrl(stage.product.url, partner._id);
    const line = `<script async src="${script}"></script>`;

    async function publish({ shared = false, ...fields }) {
      const config = {
        controller: 'Sklep Przykład sp. z o.o.',
        policyUrl: `${originOf('www')}/cookies`,
        ...(shared && { shareDomain: domain }),
        ...fields,
      };
      const parts = { database, audit: async () => undefined };
      const { _id } = await publishBanner(parts, { partner, config, actor: 'anna', lang: 'en' });
      await expect.poll(async () => (await fetch(script)).text()).toContain(_id);
    }
    await publish(config);

    /** Serves a page on one of the shop's subdomains, and gives its address. */
    const address = (body = '', { host = 'www', head = line, headers } = {}) =>
      stage.publish(body, { head, headers, origin: originOf(host) });

    return {
      domain,
      script,
      line,
      publish,
      address,
      async open(body = '', { host, head, headers, ...options } = {}) {
        const opened = await stage.open(address(body, { host, head, headers }), options);
        await opened.page.waitForFunction(() => window.Reduta);
        return opened;
      },
      receipts: () =>
        database.consentReceipts.find({ partner: domain }, { sort: { timestamp: 1 } }).toArray(),
    };
  }

  return Object.assign(stage, { openShop });
}
