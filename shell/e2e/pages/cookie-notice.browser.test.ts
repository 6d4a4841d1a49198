import { expect, it } from 'vitest';
import { readText } from '#testing/browser/page-text';
import { panelSuite, clickButton } from '#testing/browser/panel-suite';
import { shellReady } from '#testing/browser/site-suite';

const suite = panelSuite();

const storedKeys = (page) =>
  page.evaluate(() =>
    [localStorage, sessionStorage].flatMap(Object.keys).map((key) => key.replace(':/kontakt', '')),
  );

async function keysOfStaff() {
  const { page } = await suite.open(`/wiadomosci/${await suite.addMessage()}`);
  await page.getByLabel(/notatka/i).fill('Szkic');
  return storedKeys(page);
}

it('stores in the browser exactly what the cookie notice lists', async () => {
  const { page } = await suite.site.open({ firstVisit: true });
  await page.goto('/rodo-cookies');
  await shellReady(page);
  await clickButton(page, 'Akceptuj wszystkie');
  await clickButton(page, 'Ciemny motyw');
  await page.goto('/uslugi/nis2#test');
  await page.getByLabel('Rodzaj podmiotu').selectOption('dns');
  await page.locator('.result h3').waitFor();
  await page.goto('/kontakt');
  await page.locator('[data-ready] textarea').fill('Szkic');
  await page.goto('/rodo-cookies');
  const ofVisitor = await storedKeys(page);
  const keys = [...new Set([...ofVisitor, ...(await keysOfStaff())])].sort();
  const listed = await page.locator('#rodzaje-cookies tbody th').allInnerTexts();
  expect(listed.toSorted()).toEqual(keys);
  expect(ofVisitor).not.toContain('redutaPanelDrafts');
  expect(await page.context().cookies()).toEqual([]);
  expect(await readText(page, '#cookies')).toContain('nie zapisujemy żadnego pliku cookie');
});
