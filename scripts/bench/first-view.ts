import { gzipSync } from 'node:zlib';
import type { Browser, Response } from 'playwright-core';

/** The size of what a browser received, each file gzipped alone at the default level. */
async function gzippedSize(responses: Response[]): Promise<number> {
  const bodies = await Promise.all(responses.map((response) => response.body()));
  return bodies.reduce((sum, body) => sum + gzipSync(body).length, 0);
}

/** Every script of a first visit, once the banner shows and the form, if any, is in use. */
export async function firstViewScripts(browser: Browser, url: string): Promise<number> {
  const page = await browser.newPage();
  const scripts = new Map<string, Response>();
  page.on('response', (response) => {
    if (response.url().endsWith('.js')) scripts.set(response.url(), response);
  });
  await page.goto(url);
  await page.locator('.rdw-banner').waitFor();
  await page.waitForSelector('html[data-hydrated]');
  if (await page.locator('#contact-form').count()) {
    await page.waitForSelector('#contact-form[data-ready]');
    await page.focus('#contact-form [name=firstName]');
  }
  await page.waitForLoadState('networkidle');
  const bytes = await gzippedSize([...scripts.values()]);
  await page.close();
  return bytes;
}
