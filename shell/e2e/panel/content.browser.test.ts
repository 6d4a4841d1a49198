import { beforeEach, expect, it } from 'vitest';
import { asChanges } from '#testing/api/site-content';
import { axeViolations, DESKTOP, PHONE } from '#testing/browser/browser';
import { allowConsoleErrors, failedRequest } from '#testing/browser/console-errors';
import { clickInPreview, pane, preview } from '#testing/browser/content-editor';
import { clickButton, panelSuite, scrollsSideways, settled } from '#testing/browser/panel-suite';

// A product of its own, since what is published here would show in other files' pages.
const suite = panelSuite({ env: {} });

beforeEach(async () => {
  await Promise.all([
    suite.database.contentVersions.deleteMany(),
    suite.database.contentDraft.deleteMany(),
  ]);
});

const box = (page, name) => page.getByRole('textbox', { name, exact: true });
const saved = (page) => page.getByRole('status').getByText('Szkic zapisany').waitFor();
const drafted = async (slot) =>
  (await suite.api.get('/content')).body.draft.changes[slot]?.edit?.value;

async function edit(key, options = {}) {
  const opened = await suite.open(`/tresc?strona=${key.split('.')[0]}`, options);
  await clickInPreview(opened.page, key);
  return opened;
}

async function retype(page, text) {
  await page.keyboard.press('Control+a');
  await page.keyboard.type(text);
}

it('follows typing in the preview, keeps typed marks as text, and survives a reload', async () => {
  const { page, problems } = await edit('home.hero.lead');
  const typed = 'Cena  **5*3** [[KSC]] [a](/kontakt) {ksc.duties} <b>C:\\x</b>';
  await retype(page, typed);
  await saved(page);
  await page.reload();
  await expect
    .poll(() => preview(page).locator('.lead').innerText())
    .toBe(typed.replace('  ', ' '));
  expect(await preview(page).locator('.lead *').count()).toBe(0);

  await clickInPreview(page, 'home.hero.lead');
  await clickButton(page, 'Przywróć oryginał');
  await page.locator('[role=textbox]:focus').waitFor();
  await preview(page).getByText('Sprawdzamy zabezpieczenia').waitFor();
  await page.getByText('Bez zmian do publikacji').waitFor();
  expect(problems).toEqual([]);
});

it('makes bold, a link, a term and a date without any markup', async () => {
  const { page } = await edit('home.hero.lead');
  async function choose(button, label, option) {
    await pane(page).getByRole('button', { name: button }).first().click();
    await page.getByLabel(label).selectOption(option);
    await page.getByRole('dialog').locator('[type=submit]').click();
    await page.locator('[role=textbox]:focus').waitFor();
  }
  await retype(page, 'Zobacz ');
  await choose('Link', 'Cel linku', '/uslugi/nis2#terminy');
  await page.keyboard.type(' ustawy o ');
  await choose('Wstaw', 'Co wstawić', 'term KSC');
  await page.keyboard.type(' do ');
  await page.keyboard.press('Control+b');
  await choose('Wstaw', 'Co wstawić', 'value ksc.duties');
  await expect
    .poll(() => drafted('pl:home.hero.lead'))
    .toBe('Zobacz [Kluczowe terminy](/uslugi/nis2#terminy) ustawy o [[KSC]] do **{ksc.duties}**');

  await page.getByLabel('Termin wdrożenia obowiązków').fill('2027-06-01');
  await preview(page).locator('.lead strong', { hasText: '1 czerwca 2027' }).waitFor();
  expect(await box(page, 'Wstęp (po polsku)').innerText()).toMatch(/1\sczerwca/);
});

it('takes only the words of what is pasted from Word', async () => {
  const { page, problems } = await edit('privacy.sections.changes.blocks.updatePolicy');
  await page.keyboard.press('Control+a');
  await page.locator('[role=textbox]:focus').evaluate((field) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData(
      'text/html',
      '<style>p{color:red}</style><p class=MsoNormal style="margin:0"><b>Zmiana</b><o:p></o:p><img src=x onerror=alert(1)>',
    );
    clipboardData.setData(
      'text/plain',
      '\uf0b7\tZmiana\u00a0„poli\u00adtyki”\u200b\r\n\r\n•\twymaga  zgody.\r\n',
    );
    field.dispatchEvent(
      new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }),
    );
  });
  await expect
    .poll(() => drafted('pl:privacy.sections.changes.blocks.updatePolicy'))
    .toBe('Zmiana "polityki" wymaga zgody.');
  expect(problems).toEqual([]);
});

it('finds a text and edits it by keyboard alone, and refuses a fault beside its field', async () => {
  const { page } = await suite.open('/tresc');
  await page.getByLabel('Szukaj we wszystkich').fill('ogrodzenie DRONA');
  while (!(await page.locator('.text-row:focus').count())) await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await page.locator('[role=textbox]:focus').waitFor();
  await page.keyboard.press('Control+a');
  await page.keyboard.press('Delete');
  await page
    .locator('.slot-field:has([aria-invalid=true])')
    .getByText('nie może być puste')
    .waitFor();
  await page.keyboard.press('Escape');
  await page.locator('.text-row:focus').waitFor();
  await clickButton(page, 'Przejrzyj i opublikuj');
  expect(await page.getByRole('button', { name: 'Opublikuj', exact: true }).isDisabled()).toBe(
    true,
  );
});

it('shows both texts when two people change one, and loses neither before a choice', async () => {
  const { page } = await edit('home.hero.title');
  const marta = await suite.addStaff('marta', { role: 'marketing' });
  // Her save lands between this person's last look and their own.
  await page.route(
    '**/content/draft',
    async (route) => {
      await marta.put('/content/draft', {
        changes: asChanges({ 'pl:home.hero.title': 'Tytuł Marty' }),
      });
      await route.continue();
    },
    { times: 1 },
  );
  await retype(page, 'Tytuł Anny');
  await page
    .getByRole('alert')
    .getByText(/Tytuł\sMarty/)
    .waitFor();
  await page
    .getByRole('alert')
    .getByText(/Tytuł\sAnny/)
    .waitFor();
  expect(await drafted('pl:home.hero.title')).toBe('Tytuł Marty');
  await clickButton(page, 'Zapisz moją wersję');
  await expect.poll(() => drafted('pl:home.hero.title')).toBe('Tytuł Anny');
});

it('keeps what was typed while the server was out of reach, and saves it afterwards', async () => {
  allowConsoleErrors(failedRequest('/content'));
  const { page } = await edit('home.hero.title');
  await page.route('**/content/draft', (route) => route.fulfill({ status: 503 }), { times: 1 });
  await retype(page, 'Mimo awarii');
  await page.getByText('Nie udało się zapisać szkicu').waitFor();
  await saved(page);
  expect(await drafted('pl:home.hero.title')).toBe('Mimo awarii');
});

it('says why a text cannot be edited', async () => {
  const { page } = await edit('privacy.sections.retention.blocks.messageRetention');
  expect(await pane(page).innerText()).toContain('co oprogramowanie naprawdę zapisuje');
  const as = await suite.addStaff('ola', { role: 'marketing' });
  const other = (await edit('terms.hero.title', { as })).page;
  expect(await pane(other).innerText()).toContain('tylko administrator');
  for (const each of [page, other]) expect(await pane(each).getByRole('textbox').count()).toBe(0);
});

it('shows both texts where an upgrade changed ours or took it away', async () => {
  const edits = {
    'pl:home.hero.title': { value: 'Nasz tytuł', ours: 'Dawny tytuł' },
    'pl:home.gone.title': { value: 'Nasza sekcja', ours: 'Dawna sekcja' },
  };
  await suite.database.contentVersions.insertOne({
    _id: '2027-01-01T00:00:00.000Z',
    edits,
    legalVersions: {},
  });
  const { page } = await suite.open('/tresc');
  await page.getByText('Aktualizacja serwisu').click();
  expect(await page.innerText('.outdated')).toMatch(
    /Nasz tytuł.*Dawny tytuł.*Dobra obrona.*Nasza sekcja.*Dawna sekcja/s,
  );
  await clickButton(page, 'Zostaw własny tekst');
  await saved(page);
  expect(await page.innerText('.outdated')).not.toContain('Nasz tytuł');
  expect(await drafted('pl:home.hero.title')).toBe('Nasz tytuł');
});

it.each([
  ['light', DESKTOP],
  ['dark', { ...PHONE, width: 320 }],
])('passes axe and fits the window, %s', async (colorScheme, viewport) => {
  const { page } = await edit('contact.faq.questions.price.answer', { colorScheme, viewport });
  async function check(state) {
    await settled(page);
    expect.soft(await axeViolations(page, { exclude: [['iframe']] }), state).toEqual([]);
    expect.soft(await scrollsSideways(page), state).toBe(false);
  }
  await retype(page, 'Od zakresu.');
  await saved(page);
  await check('editing');
  await clickButton(page, 'Zamknij edycję');
  await clickButton(page, 'Przejrzyj i opublikuj');
  await check('review');
  await page.getByRole('button', { name: 'Opublikuj', exact: true }).click();
  await clickButton(page, 'Historia');
  await page.getByText('Co się zmieniło').click();
  await check('history');
});

it('sends a visitor nothing of the editor', async () => {
  const { page } = await suite.site.open();
  const bodies = [];
  page.on('response', (response) => bodies.push(response.text().catch(() => '')));
  await page.goto('/uslugi/nis2', { waitUntil: 'networkidle' });
  expect(bodies.length).toBeGreaterThan(5);
  expect(
    (await Promise.all(bodies)).join().match(/ProseMirror|data-key|\/content\b|\ue000|Nadtytuł/),
  ).toBeNull();
});

it('starts a new paragraph on Enter, and a new section with its first paragraph', async () => {
  const { page } = await edit('privacy.sections.changes.blocks.updatePolicy');
  await page.keyboard.press('Enter');
  await page.locator('[data-key*=paragraph-] [role=textbox]:focus').waitFor();
  await page.keyboard.type('Nowy akapit.');
  await preview(page).getByText('Nowy akapit.', { exact: true }).waitFor();

  await pane(page).getByRole('button', { name: 'Dodaj sekcję' }).click();
  await box(page, 'Nagłówek (po polsku)').fill('Inspektor');
  await box(page, 'Akapit (po polsku)').fill('Nie wyznaczyliśmy go.');
  await preview(page).getByRole('heading', { name: '12. Inspektor' }).waitFor();
  expect(await page.locator('.field-fault').count()).toBe(0);
});

it('lists in the review every word that goes, the links that go with a section, and nothing else', async () => {
  const typed = {
    'state:clauses.rights': 'hidden',
    'state:nis2.selfCheck': 'hidden',
    'state:contact.faq.questions.new-a1': 'hidden',
    'order:contact.faq.questions': 'firstMessage new-a1 price confidentiality outsideWarsaw',
  };
  await suite.api.put('/content/draft', { changes: asChanges(typed) });
  const { page } = await suite.open('/tresc');
  await clickButton(page, 'Przejrzyj i opublikuj');
  const [selfCheck, rights, ...others] = await page.locator('.change-list > li').allInnerTexts();
  expect(selfCheck).toMatch(/przyciski.*Strona główna/);
  expect(rights).toMatch(/dostępu.*usunięcia.*wycofania zgody/s);
  expect(others).toEqual([]);
});

it('shows the passage on transfers when the hosting is chosen', async () => {
  const { page } = await suite.open('/tresc?strona=facts');
  await page.getByText('Hosting i poczta').click();
  await clickButton(page, 'Gdzie działa poczta');
  await page.getByRole('combobox', { name: 'Gdzie działa poczta' }).selectOption('eea');
  await preview(page)
    .locator('[data-selected]', { hasText: 'pośrednictwem dostawcy hostingu' })
    .waitFor();
});
