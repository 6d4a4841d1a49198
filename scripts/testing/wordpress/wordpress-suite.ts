import { readFileSync } from 'node:fs';
import { afterAll, afterEach, beforeAll, expect, onTestFinished } from 'vitest';
import { openPage } from '../browser/browser';
import { panelSuite, clickButton } from '../browser/panel-suite';
import { ADMIN, startWordpress } from './wordpress-site';

/** For one test file: a WordPress whose admin has installed the plugin from the panel's zip. */
export function wordpressSuite() {
  const panel = panelSuite();

  let wordpress;
  let adminSession;

  async function newPage(options = {}) {
    return (await openPage(panel.site.browser, { baseURL: wordpress.url, ...options })).page;
  }

  async function visit(path, options?) {
    const page = await newPage(options);
    await page.goto(path);
    return page;
  }

  const visitAsAdmin = (path) => visit(path, { storageState: adminSession });

  async function publish(content) {
    const fields = { post_type: 'page', post_status: 'publish', post_title: 'Oferta' };
    const id = await wordpress.php(
      'kses_remove_filters(); return wp_insert_post(wp_slash($input));',
      {
        ...fields,
        post_content: content,
      },
    );
    return `/?page_id=${id}`;
  }

  /** Until the end of the test. */
  async function setOption(name, value) {
    const change = '$old = get_option($input[0]); update_option(...$input); return $old;';
    const old = await wordpress.php(change, [name, value]);
    onTestFinished(() => wordpress.php(change, [name, old || []]));
  }

  beforeAll(async () => {
    wordpress = await startWordpress();
    await panel.site.product.cli(['partner', 'add', 'kancelaria', '--origin', wordpress.url]);

    const { page: staff } = await panel.open('/widzety');
    const [zip] = await Promise.all([
      staff.waitForEvent('download'),
      clickButton(staff, 'Pobierz wtyczkę'),
    ]);

    const admin = await newPage();
    const form = { log: ADMIN.name, pwd: ADMIN.password };
    await admin.request.post('/wp-login.php', { form, maxRedirects: 0 });
    await admin.goto('/wp-admin/plugin-install.php?tab=upload');
    await admin.setInputFiles('#pluginzip', {
      name: zip.suggestedFilename(),
      mimeType: 'application/zip',
      buffer: readFileSync(await zip.path()),
    });
    await clickButton(admin, 'Install Now');
    await admin.getByRole('link', { name: 'Activate Plugin' }).click();
    await admin.getByText('Plugin activated.').waitFor();
    adminSession = await admin.context().storageState();
  });
  afterEach(() => expect(wordpress.pluginErrors()).toEqual([]));
  afterAll(() => wordpress?.stop());

  return {
    panel,
    newPage,
    visit,
    visitAsAdmin,
    publish,
    setOption,
    get wordpress() {
      return wordpress;
    },
  };
}
