import { expect, test } from 'vitest';
import { addPartner } from '#api/partners/partners';
import { enter, panelSuite, clickButton } from '#testing/browser/panel-suite';

const suite = panelSuite();

test('the only address can be changed but not removed, and a removal says what goes', async () => {
  await addPartner(suite.database, 'Izba', ['izba.example']);
  const config = { controller: 'Izba', policyUrl: 'https://izba.example/cookies' };
  await suite.api.post('/banner/publish', { partner: 'Izba', config, basedOn: 0 });
  await suite.database.scans.insertMany([1, 2].map(() => ({ partnerId: 'izba', summary: {} })));
  const { page } = await suite.open('/partnerzy');

  await clickButton(page, 'Zmień adres');
  await enter(page, 'Adres witryny', 'www.izba.example');
  await page.getByRole('button', { name: 'Zmień adres https://www.izba.example' }).waitFor();
  expect(await page.getByRole('button', { name: 'Usuń adres' }).count()).toBe(0);

  await clickButton(page, 'Usuń partnera Izba');
  const dialog = page.getByRole('dialog');
  await expect.poll(() => dialog.innerText()).toMatch(/wycofają[^]*2\sraporty[^]*Zostaną/);
  await dialog.getByRole('button', { name: 'Usuń partnera' }).click();
  await page.getByText('Nie ma jeszcze partnerów').waitFor();
  expect(await suite.database.scans.countDocuments()).toBe(0);
});
