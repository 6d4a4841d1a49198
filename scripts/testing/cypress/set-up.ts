import { once } from 'node:events';
import { createServer } from 'node:http';
import { basename, dirname } from 'node:path';
import { build } from 'vite';
import { startProduct } from '../api/product';

/** A second origin that serves whatever HTML a spec last gave it. */
async function startPartnerSite() {
  let html = '';
  const server = createServer((_request, response) => {
    response.writeHead(200, { 'Content-Type': 'text/html; charset=utf-8' }).end(html);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const url = `http://localhost:${server.address().port}`;
  return {
    url,
    stop: () => server.close().closeAllConnections(),
    show(body) {
      html = `<!doctype html><html lang="pl"><title>Partner</title><body>${body}`;
      return url;
    },
  };
}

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
  const [product, partner] = await Promise.all([startProduct(), startPartnerSite()]);
  on('file:preprocessor', bundleSpec);
  on('after:run', () => Promise.all([product.stop(), partner.stop()]));
  on('task', {
    cli: ({ args, input }) => product.cli(args, { input }),
    find: ({ collection, filter = {} }) => product.db.collection(collection).find(filter).toArray(),
    partnerPage: partner.show,
  });
  return { ...config, baseUrl: product.url, env: { ...config.env, partnerUrl: partner.url } };
}
