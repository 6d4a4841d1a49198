import { afterAll, beforeAll } from 'vitest';
import { CATALOGUE } from '#api/banners/catalogue/catalogue';
import { scriptUrl } from '#api/banners/script-data';
import { addPartner } from '#api/partners/partners';
import { runScan } from '#api/scan/run-scan';
import { publishBanner } from '#api/staff/publish-banner';
import { findTestBrowser } from '../../setup/chromium';
import { startProduct } from '../api/product';
import { startLoopbackWeb } from './loopback-web';

/** Every name, a real tracker's too, leads to loopback. */
const toLoopback = async () => [{ address: '127.0.0.1', family: 4 }];

/** A web of our own on loopback, and with `product` the built product, whose banner its sites can use. */
export function scanSuite({ product = true, env = {} } = {}) {
  const suite = {
    web: undefined,
    product: undefined,
    /** The script, and the banner element with these attributes. */
    banner: (attributes = '') =>
      `<script async src="${suite.product.url}/embed.js"></script>\n<reduta-cookie-banner ${attributes}></reduta-cookie-banner>`,
    /** Registers a partner at this host, publishes its banner, and gives the line to paste. */
    async publish(host, services) {
      const { database } = suite.product;
      const partner = await addPartner(database, host, [suite.web.url(host)]);
      const config = { controller: 'Sklep', policyUrl: 'https://sklep.example/', services };
      await publishBanner(
        { database, audit: async () => undefined },
        { partner, config, actor: 'anna', lang: 'en' },
      );
      return `<script async src="${scriptUrl(suite.product.url, partner._id)}"></script>`;
    },
    /** The scan is not told where the product is, like one that a partner runs. */
    scan(url, { limits, mayReach, mayScan, resolve = toLoopback, ...order } = {}) {
      return runScan(
        {
          ...{
            url,
            pages: 10,
            waitSeconds: 0.2,
            browserPath: findTestBrowser(),
            catalogue: CATALOGUE,
          },
          ...{ publicUrl: 'https://reduta.invalid', allowPrivate: true, ...order },
        },
        { limits, resolve, ...(mayReach && { mayReach }), ...(mayScan && { mayScan }) },
      );
    },
  };
  beforeAll(async () => {
    [suite.web, suite.product] = await Promise.all([
      startLoopbackWeb(),
      product ? startProduct({ env }) : undefined,
    ]);
  });
  afterAll(async () => {
    suite.web?.stop();
    await suite.product?.stop();
  });
  return suite;
}

/** A request's `host/path`, or else the key. */
export const shortName = ({ kind, name }) =>
  kind === 'request' ? name.replace(/^\w+:\/\/|:\d+(?=\/)|\?.*/g, '') : name;

export const leaksOf = ({ findings }) =>
  [...new Set(findings.filter(({ leak }) => leak).map(shortName))].sort();
