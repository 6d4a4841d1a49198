import { gzipSync } from 'node:zlib';
import { chromium } from 'playwright-core';
import { build, type Rollup } from 'vite';
import { startProduct } from '#testing/api/product';
import { hasContactForm, ROUTES } from '#shell/site/routes';
import { findChromium } from '../setup/chromium';
import { firstViewScripts } from './first-view';
import type { BenchRow } from './row';

async function reactAlone(): Promise<number> {
  const source = `import { hydrateRoot } from 'react-dom/client'; hydrateRoot(document.body, null);`;
  const { output } = (await build({
    configFile: false,
    logLevel: 'error',
    plugins: [
      {
        name: 'entry',
        resolveId: (id) => (id === 'entry' ? id : null),
        load: (id) => (id === 'entry' ? source : null),
      },
    ],
    build: { write: false, rollupOptions: { input: 'entry' } },
  })) as Rollup.RollupOutput;
  return gzipSync(output[0].code).length;
}

export default async function pageWeight(): Promise<BenchRow[]> {
  const unit = 'kB';
  const rows: BenchRow[] = [
    { work: 'React with react-dom alone', unit, value: (await reactAlone()) / 1000 },
  ];
  const product = await startProduct();
  const browser = await chromium.launch({ executablePath: findChromium() });
  try {
    const sizes = [];
    for (const route of ROUTES) {
      const bytes = await firstViewScripts(browser, product.url + route.path);
      sizes.push({ hasForm: hasContactForm(route), bytes });
    }
    for (const [name, withForm, atMost] of [
      ['without a form', false, 115],
      ['with the form in use', true, 150],
    ] as const) {
      const bytes = sizes.filter(({ hasForm }) => hasForm === withForm).map((size) => size.bytes);
      const value = Math.max(...bytes) / 1000;
      rows.push({
        work: `JavaScript for the heaviest page ${name}`,
        unit,
        value,
        target: { atMost },
      });
    }
    return rows;
  } finally {
    await Promise.all([browser.close(), product.stop()]);
  }
}
