/** @module-tag release */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished, vi } from 'vitest';
import { findChromium } from '#scripts/setup/chromium';
import { BANNER, setUpStage } from '#testing/browser/stage';
import { setUpThirdParty } from '#testing/browser/third-party';

const stage = setUpStage();
const tracker = setUpThirdParty();

/** Chromium prerenders nothing under Playwright, so these pages drive themselves. */
function runAlone(url) {
  const folder = mkdtempSync(join(tmpdir(), 'reduta-prerender-'));
  const flags = ['--headless', '--no-sandbox', '--no-first-run', '--disable-background-networking'];
  const rules = '--host-resolver-rules=MAP * 127.0.0.1';
  const browser = spawn(
    findChromium(),
    [...flags, rules, `--user-data-dir=${folder}`, '--remote-debugging-port=0', url],
    {
      stdio: 'ignore',
    },
  );
  onTestFinished(async () => {
    browser.kill();
    await once(browser, 'exit');
    // Its helper processes write there a little longer.
    await vi.waitFor(() => rmSync(folder, { recursive: true }), 10_000);
  });
}

it.each([
  ['stands', 'accept', ['/prerendered', '/shown', '/view.js']],
  ['is withdrawn meanwhile', 'reject', ['/prerendered', '/shown']],
])('a prerendered page waits until it is shown, and consent %s', async (_, last, expected) => {
  const origin = stage.loopbackOrigin;
  const report = (path) => `fetch('${tracker.url}${path}', { mode: 'no-cors' })`;
  const next = stage.publish(
    `${BANNER}<script type="text/plain" data-consent="analytics" data-src="${tracker.url}/view.js"></script>
    <script>
      addEventListener('reduta:ready', () => document.prerendering && setTimeout(() => ${report('/prerendered')}, 300));
      document.addEventListener('prerenderingchange', () => ${report('/shown')});
    </script>`,
    { origin },
  );
  const first = stage.publish(
    `${BANNER}<script>
      const until = async (read) => { while (!read()) await new Promise((done) => setTimeout(done, 20)); return read() };
      const clickButton = async (name) => {
        (await until(() => window.Reduta)).consent.open();
        (await until(() => document.querySelector('reduta-cookie-banner').shadowRoot.querySelector('dialog [value=' + name + ']'))).click();
      };
      onload = async () => {
        await clickButton('accept');
        const text = JSON.stringify({ prerender: [{ urls: ['${next}'] }] });
        document.head.append(Object.assign(document.createElement('script'), { type: 'speculationrules', text }));
        await new Promise((done) => setTimeout(done, 3000));
        await clickButton('${last}');
        await new Promise((done) => setTimeout(done, 200));
        location.href = '${next}';
      };
    </script>`,
    { origin },
  );
  runAlone(first);

  await expect.poll(() => tracker.hits).toContain('/shown');
  await new Promise((resolve) => setTimeout(resolve, 700));
  expect([tracker.hits[0], ...tracker.hits.slice(1).sort()]).toEqual(expected);
});
