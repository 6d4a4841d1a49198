/** @module-tag release */
import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { freePort } from '#testing/api/free-port';
import { packageBin } from '#scripts/setup/process';
import {
  control,
  fillForm,
  formIsLive,
  sampleEnquiry,
  storedEnquiries,
} from '#testing/browser/site-form';
import { siteSuite } from '#testing/browser/site-suite';

const NEW_LABEL = 'Wyślij zapytanie';
const copy = mkdtempSync(join(tmpdir(), 'reduta-release-'));
const port = await freePort();
const suite = siteSuite({ env: { WIDGETS_URL: `http://127.0.0.1:${port}/` } });

const widgetHost = createServer(async (request, response) => {
  const file = await readFile(join(copy, 'dist/widgets', basename(request.url))).catch(() => '');
  const headers = { 'Content-Type': 'text/javascript', 'Access-Control-Allow-Origin': '*' };
  response.writeHead(file ? 200 : 404, headers).end(file);
});

/** A real later release: the widgets alone, changed and rebuilt in a copy of the sources. */
beforeAll(async () => {
  const sources = ['widgets', 'api', 'scripts/build', 'vite.widgets.config.ts'];
  for (const path of [...sources, 'package.json', 'tsconfig.json']) {
    cpSync(path, join(copy, path), { recursive: true });
  }
  symlinkSync(resolve('node_modules'), join(copy, 'node_modules'));
  const texts = join(copy, 'widgets/contact-form/texts.ts');
  writeFileSync(texts, readFileSync(texts, 'utf8').replace('Wyślij wiadomość', NEW_LABEL));
  const args = ['build', '--config', 'vite.widgets.config.ts', '--mode', 'remote'];
  await promisify(execFile)(process.execPath, [packageBin('vite'), ...args], {
    cwd: copy,
    env: { ...process.env, NODE_ENV: 'production' },
  });
  await once(widgetHost.listen(port, '127.0.0.1'), 'listening');
});

afterAll(() => {
  widgetHost.close();
  rmSync(copy, { recursive: true });
});

it('shows newer widgets from another origin in an older shell, keeping text and focus', async () => {
  const { page, problems } = await suite.open();
  const enquiry = sampleEnquiry();
  const remoteRequested = new Promise((done) => page.route('**/remoteEntry.js', done));
  await page.goto('/kontakt', { waitUntil: 'commit' });
  await page.getByRole('button', { name: 'Wyślij wiadomość' }).waitFor();
  await fillForm(page, enquiry);
  await control(page, 'company').fill('Wodo');

  await (await remoteRequested).continue();
  await formIsLive(page);
  await page.keyboard.type('ciągi');
  await page.getByRole('button', { name: NEW_LABEL }).click();

  await page.getByText('Wiadomość wysłana!').first().waitFor();
  const stored = await storedEnquiries(suite.product, enquiry);
  expect(stored).toMatchObject([{ ...enquiry, company: 'Wodociągi' }]);
  expect(problems).toEqual([]);
});
