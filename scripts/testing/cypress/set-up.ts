import { basename, dirname } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { build } from 'vite';
import { parseConfig } from '#api/app/config';
import { addPartner } from '#api/partners/partners';
import { codeOf } from '../api/authenticator';
import { startProduct } from '../api/product';
import { startSmtpReceiver } from '../api/smtp-receiver';
import { addStaffTo, storedMessage } from '../api/staff-app';
import { htmlPage, startPartnerSite } from '../browser/partner-site';
import { hostPage, publishReactHost } from '../browser/widget-hosts';

/** Cypress's own bundler does not know this version of TypeScript. */
async function bundleSpec({ filePath, outputPath }) {
  await build({
    configFile: false,
    logLevel: 'warn',
    build: {
      lib: {
        entry: filePath,
        formats: ['iife'],
        name: 'spec',
        fileName: () => basename(outputPath),
      },
      outDir: dirname(outputPath),
      emptyOutDir: false,
      minify: false,
    },
  });
  return outputPath;
}

export async function setUpCypress(on, config) {
  const smtp = await startSmtpReceiver();
  const [product, site] = await Promise.all([
    startProduct({ env: { ...smtp.env, SCAN_ALLOW_PRIVATE: '1' } }),
    startPartnerSite(),
  ]);
  // One site under two names: the first is registered here, and the second by a journey.
  const partnerUrl = `http://127.0.0.1:${site.port}`;
  const newPartnerUrl = `http://localhost:${site.port}`;
  await Promise.all([
    addPartner(product.database, 'kancelaria', [partnerUrl]),
    publishReactHost(site),
  ]);
  const productConfig = parseConfig(product.env);
  const messages = product.db.collection('contact_messages');
  const mailsTo = (address) =>
    smtp.mails.filter(({ recipients }) => recipients.includes(address)).map(({ text }) => text);

  on('file:preprocessor', bundleSpec);
  on('after:run', () => Promise.all([product.stop(), site.stop(), smtp.stop()]));
  on('task', {
    addStaff: async ({ username, profile }) =>
      (await addStaffTo(product, username, profile)).cookie,
    codeOf: ({ key, stepsAhead }) => codeOf(key, stepsAhead),
    findMessages: (filter) => messages.find(filter).toArray(),
    mailsTo,
    async awaitMailTo(address) {
      while (mailsTo(address).length === 0) await sleep(100);
      return mailsTo(address).join();
    },
    changeMessage: ({ _id, ...fields }) => messages.updateOne({ _id }, { $set: fields }),
    /** Leaves only these in the inbox, and gives their ids. */
    async setMessages(list) {
      await messages.deleteMany({});
      const stored = list.map((fields) => storedMessage(productConfig, fields));
      for (const message of stored) await messages.insertOne(message, { ignoreUndefined: true });
      return stored.map(({ _id }) => _id);
    },
    publishSnippet(snippet) {
      site.put('/oferta', htmlPage(snippet), { 'Cache-Control': 'no-store' });
      return null;
    },
    publishWidgets({ runtime, widgets }) {
      const { head, body } = hostPage(runtime, product.url, widgets);
      site.put('/oferta', htmlPage(body, head), { 'Cache-Control': 'no-store' });
      return `${partnerUrl}/oferta`;
    },
  });
  return { ...config, baseUrl: product.url, env: { ...config.env, partnerUrl, newPartnerUrl } };
}
