// Records a release by running it. Build a checkout of the released commit, and then:
//   npx tsx scripts/testing/releases/record.ts PATH_TO_CHECKOUT
import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { BSON } from 'mongodb';
import { startProduct } from '../api/product';
import { startSmtpReceiver } from '../api/smtp-receiver';
import { staffClient } from '../api/staff-app';
import { freshDatabase } from '../api/test-database';
import { startWebhookReceiver } from '../api/webhook-receiver';
import { launchBrowser, openPage } from '../browser/browser';
import { htmlPage, startPartnerSite } from '../browser/partner-site';
import { FIXTURES } from './fixtures';
import {
  listCommands,
  listExportColumns,
  listProps,
  listWidgetNames,
  noteEvents,
  probeRoutes,
  WIDGET_PAGE,
} from './public-names';
import {
  fillDatabase,
  fillSharedState,
  fillStorage,
  PARTNER_ORIGIN,
  readAnswers,
} from './use-release';

const checkout = resolve(process.argv[2]);
const commit = execFileSync('git', ['rev-parse', '--short=7', 'HEAD'], { cwd: checkout })
  .toString()
  .trim();
const folder = join(FIXTURES, commit);
const save = (name, value) =>
  writeFileSync(join(folder, name), `${BSON.EJSON.stringify(value, null, 2)}\n`);
const readSource = (path) => readFileSync(join(checkout, path), 'utf8');

const FILES = [
  '/embed.js',
  '/embed/demo',
  '/widgets/remoteEntry.js',
  '/widgets/widgets.d.ts',
  '/panel/',
  '/gdpr-cookies',
  '/sitemap.xml',
  '/robots.txt',
  '/site.webmanifest',
  '/.well-known/security.txt',
];

async function listRoutes(product) {
  const sitemap = await (await fetch(`${product.url}/sitemap.xml`)).text();
  const pages = sitemap.match(/(?<=<loc>)[^<]+/g).map((url) => new URL(url).pathname);
  const code = readdirSync(join(checkout, 'dist/api'))
    .filter((name) => name.endsWith('.js'))
    .map((name) => readSource(`dist/api/${name}`))
    .join();
  const api = [
    ...code.matchAll(/\.(get|post|put|delete)\(\s*["`](?:\$\{PANEL_API\})?(\/[^"`]*)/g),
  ].map(([, method, path]) => {
    const prefix = /^\/(api\/|healthz|readyz)/.test(path) ? '' : '/api/panel';
    return `${method.toUpperCase()} ${prefix}${path.replace('${action}', 'retry')}`;
  });
  const routes = [...[...pages, ...FILES].map((path) => `GET ${path}`), ...api].sort();
  const logOut = 'DELETE /api/panel/session';
  return [...routes.filter((route) => route !== logOut), logOut];
}

async function dump(db) {
  const collections = {};
  for (const collection of await db.collections()) {
    collections[collection.collectionName] = {
      indexes: await collection.indexes(),
      documents: await collection.find().toArray(),
    };
  }
  return collections;
}

const [database, smtp, webhook, site, browser] = await Promise.all([
  freshDatabase(),
  startSmtpReceiver(),
  startWebhookReceiver(),
  startPartnerSite(),
  launchBrowser(),
]);
const env = {
  REDUTA_BIN: join(checkout, 'api/cli/reduta.js'),
  MONGODB_URI: database.uri,
  SUDO_USER: 'operator',
};
mkdirSync(folder, { recursive: true });

const delivering = await startProduct({
  env: { ...env, ...smtp.env, ...webhook.env, CONTACT_RATE_LIMIT: '100', SCAN_ALLOW_PRIVATE: '1' },
});
const { cookie } = await fillDatabase(delivering, { smtp, webhook, site });
await delivering.stop();

// With no channel set up, nothing changes between the dump and the answers.
const product = await startProduct({ env });
save('database.json', await dump(product.db));
await product.cli(['backup', resolve(folder, 'backup.gz')]);
const shown = await readAnswers(product, staffClient(product.url, cookie));
save('storage.json', await fillStorage((await openPage(browser)).page, product));
save('browser.json', await fillSharedState((await openPage(browser)).page, product));
save('answers.json', { recordedAt: new Date().toISOString(), cookie, shown });

const origin = `http://127.0.0.1:${site.port}`;
site.put('/', htmlPage(WIDGET_PAGE, `<script src="${product.url}/embed.js"></script>`));
const { page } = await openPage(browser);
await page.addInitScript(noteEvents);
await page.goto(origin);
save('names.json', {
  commands: await listCommands(product),
  settings: readSource('.env.example').match(/(?<=^#? ?)[A-Z_]+(?==)/gm),
  routes: await probeRoutes(product, await listRoutes(product), shown.exported.at(-1).id),
  exportColumns: await listExportColumns(product, PARTNER_ORIGIN),
  props: await listProps(product),
  widgets: await listWidgetNames(page),
});

await Promise.all([product.stop(), browser.close(), smtp.stop(), webhook.stop(), site.stop()]);
await database.drop();
console.log(`Recorded ${folder}`);
