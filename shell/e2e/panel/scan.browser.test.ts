/** @module-tag release */
import { describe, expect, test } from 'vitest';
import { addPartner } from '#api/partners/partners';
import { axeViolations, DESKTOP, PHONE } from '#testing/browser/browser';
import { allowConsoleErrors, failedRequest } from '#testing/browser/console-errors';
import { panelSuite, clickButton, scrollsSideways, settled } from '#testing/browser/panel-suite';
import { webPage } from '#testing/scan/loopback-web';
import { scanSuite } from '#testing/scan/scan-suite';

describe('with a browser on the server', () => {
  const suite = panelSuite({ env: { SCAN_ALLOW_PRIVATE: '1' } });
  const sites = scanSuite({ product: false });

  async function openScans(name, body) {
    const url = sites.web.site(`${name}.localhost`, { '/': body });
    await addPartner(suite.database, name, [url]);
    const as = await suite.addStaff(`marta-${name}`, { role: 'marketing' });
    const { page } = await suite.open('/partnerzy', { as });
    return { page, card: page.getByRole('region', { name }) };
  }

  test("marketing scans a site, reads the report, and adds what was found to the banner's draft", async () => {
    const { page, card } = await openScans(
      'sklep',
      webPage(`<img src="${sites.web.url('piksel.localhost/p.svg')}">
        <script>document.cookie = '_ga=1'; localStorage['<img src=x onerror=alert(1)>'] = 1</script>`),
    );
    // Work in the editor must survive what the scan adds, also if its save has failed.
    await page.route('**/banner/draft', (route) => route.abort());
    await card.getByRole('link', { name: 'Baner cookies' }).click();
    await page.getByLabel('Administrator danych', { exact: true }).fill('Sklep sp. z o.o.');
    allowConsoleErrors(failedRequest('/banner/(preview|draft)'));
    await page.goBack();
    await card.getByRole('link', { name: 'Skan witryny' }).click();

    await page.getByRole('button', { name: 'Skanuj' }).dblclick();
    await page.getByText('Etap 1 z 4').waitFor();
    await page.getByRole('row', { name: /Google Analytics Wyciek Nie zbadano/ }).waitFor();
    expect(await suite.database.scans.countDocuments()).toBe(1);
    await page.getByLabel('Adres początkowy').fill(sites.web.url('sklep.localhost/oferta'));
    await page.getByLabel('Skanuj tę witrynę co tydzień').check();
    await page.getByRole('definition').getByText('/oferta').waitFor();
    await page.getByText('Serwer nie ma skonfigurowanej poczty').waitFor();

    const opening = page.context().waitForEvent('page');
    await page.getByRole('link', { name: 'Raport po polsku', exact: true }).click();
    const report = await opening;
    await report.getByText('<img src=x onerror=alert(1)>').first().waitFor();
    expect(await report.locator('img').evaluate((picture) => picture.naturalWidth)).toBe(1280);
    for (const shown of [page, report]) {
      for (const size of [PHONE, DESKTOP]) {
        await shown.setViewportSize(size);
        expect(await axeViolations(shown)).toEqual([]);
        expect(await scrollsSideways(shown)).toBe(false);
      }
    }

    expect(await page.getByRole('button', { name: 'Dodaj do szkicu' }).isDisabled()).toBe(true);
    await page.unrouteAll();
    const saved = page.waitForResponse('**/banner/draft');
    await page.getByRole('link', { name: 'otwórz jego edytor' }).click();
    await saved;
    await page.goBack();
    await clickButton(page, 'Dodaj do szkicu banera');
    await page.getByRole('heading', { name: 'Baner cookies' }).waitFor();
    await settled(page);
    await page.getByText('Dodano do szkicu: Google Analytics').waitFor();
    expect(await page.locator(':focus').textContent()).toBe('Baner cookies');
    expect(await page.getByLabel('Google Analytics').isChecked()).toBe(true);
    expect(await page.getByLabel('Administrator danych', { exact: true }).inputValue()).toBe(
      'Sklep sp. z o.o.',
    );
    await page.getByText('piksel.localhost').first().waitFor();
  });

  test("an address that is not the partner's is refused, and a scan can be stopped", async () => {
    allowConsoleErrors(failedRequest('/scans'));
    const { page, card } = await openScans('wolny', () => undefined);
    await card.getByRole('link', { name: 'Skan witryny' }).click();
    const field = page.getByLabel('Adres początkowy');
    const own = await field.inputValue();
    await field.fill('obcy.localhost');
    await clickButton(page, 'Skanuj');
    await page.getByText('Skanujemy tylko zarejestrowane adresy').waitFor();

    await field.fill(own);
    await clickButton(page, 'Skanuj');
    await page.getByRole('progressbar').waitFor();
    await page.reload();
    await clickButton(page, 'Przerwij');
    await page.getByRole('progressbar').waitFor({ state: 'detached' });
    await page.getByRole('status').getByText('Skan przerwany.').waitFor();
    expect(await page.locator(':focus').textContent()).toBe('Skanuj');
    expect(await suite.database.scans.countDocuments({ partnerId: 'wolny' })).toBe(0);
  });
});

describe('without one', () => {
  const suite = panelSuite({ env: { CHROMIUM_BIN: '/nowhere/chromium' } });

  test('the panel says how to add it', async () => {
    await addPartner(suite.database, 'sklep', ['https://sklep.example']);
    const { page } = await suite.open('/partnerzy/skan?partner=sklep');
    await page.getByText('sudo apt-get install chromium').waitFor();
    expect(await page.getByRole('button', { name: 'Skanuj' }).count()).toBe(0);
    expect(await page.getByLabel('Skanuj tę witrynę co tydzień').count()).toBe(0);
  });
});
