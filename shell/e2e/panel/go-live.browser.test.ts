import { expect, it } from 'vitest';
import { FIRM } from '#testing/api/firm';
import { goTo, panelSuite, settled } from '#testing/browser/panel-suite';

const panel = panelSuite({ mail: true, env: { ...FIRM, BACKUP_DIR: 'off' } });

it('shows an admin what doctor fails, and shows a consultant nothing', async () => {
  const { page } = await panel.open();
  const list = page.getByRole('region', { name: 'Przed uruchomieniem serwisu' });
  const toDo = () =>
    list
      .getByRole('listitem')
      .filter({ hasText: 'do zrobienia' })
      .locator('strong')
      .allTextContents();
  const missing = ['Bezpieczne połączenie (HTTPS)', 'Weryfikacja dwuetapowa', 'Kopia zapasowa'];
  await expect.poll(toDo).toEqual(missing);
  await goTo(page, 'Przegląd');
  await page.getByRole('heading', { name: 'Przegląd' }).waitFor();
  await expect.poll(toDo).toEqual(missing);

  const as = await panel.addStaff('olga', { role: 'consultant' });
  const other = (await panel.open('', { as })).page;
  await settled(other);
  expect(await other.getByText('Przed uruchomieniem').count()).toBe(0);
});
