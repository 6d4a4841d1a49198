import { logIn } from '../api/staff-app';
import { button, fillForm, openSettings, send, sendValidForm } from '../browser/widget-actions';

// Each function asks a running product what it offers. A release is asked once, when it is
// recorded, and today's code in every test run, so the two lists are made the same way.

/** Every command and flag that `--help` shows, such as `messages export --format`. */
export async function listCommands(product, path = []) {
  const { stdout } = await product.cli([...path, '--help']);
  const flags = stdout.match(/(?<=^ {2}(-\w, )?)--[\w-]+/gm);
  const commands = stdout.split('Commands:')[1]?.match(/(?<=^ {2})(?!help)\S+/gm) ?? [];
  const names = flags.map((flag) => [...path, flag].join(' '));
  for (const command of commands) names.push(...(await listCommands(product, [...path, command])));
  return names;
}

/** The status that each `METHOD /path` answers to a logged-in request with an empty body. */
export async function probeRoutes(product, routes, messageId) {
  const { cookie } = await logIn(product.url, 'anna');
  const headers = { cookie, 'Content-Type': 'application/json', 'X-Reduta-Panel': '1' };
  const statuses = {};
  for (const route of routes) {
    const [method, path] = route.replace(':id', messageId).replace(':channel', 'staff').split(' ');
    const response = await fetch(product.url + path, {
      method,
      headers,
      body: method === 'GET' ? undefined : '{}',
      redirect: 'manual',
    });
    await response.arrayBuffer();
    statuses[route] = response.status;
  }
  return statuses;
}

export async function listExportColumns(product, origin) {
  const header = (csv) =>
    csv
      .split('\r\n')[0]
      .replace(/[\ufeff"]/g, '')
      .split(';');
  const staff = await logIn(product.url, 'anna');
  return {
    messages: header((await product.cli(['messages', 'export'])).stdout),
    receipts: header((await staff.post('/receipts/export', { origin })).body),
  };
}

/** The published props, which are the elements' attributes in camelCase, and the remotes. */
export async function listProps(product) {
  const types = await (await fetch(`${product.url}/widgets/widgets.d.ts`)).text();
  return types.match(/\w+(?=\?:)|(?<=declare module ')[^']+/g);
}

export const WIDGET_PAGE = `<reduta-contact-form></reduta-contact-form>
  <reduta-cookie-banner reopen-button></reduta-cookie-banner><reduta-toasts></reduta-toasts>
  <iframe title="Mapa" data-consent="marketing" data-src="/mapa" height="300"></iframe>`;

/** Runs in the page: notes each event that the widgets fire, with the keys of its detail. */
export function noteEvents() {
  window.eventNames = new Set();
  const { dispatchEvent } = EventTarget.prototype;
  EventTarget.prototype.dispatchEvent = function (event) {
    for (const key of ['', ...Object.keys(event.detail ?? {})])
      window.eventNames.add(`event ${event.type} ${key}`.trim());
    return dispatchEvent.call(this, event);
  };
}

/** Takes WIDGET_PAGE through every view, and lists its parts, CSS properties, events and functions. */
export async function listWidgetNames(page) {
  const names = new Set();
  async function look(part) {
    await page.locator(`[part=${part}]`).first().waitFor();
    const found = await page.locator('[part]').evaluateAll((elements) =>
      elements.flatMap((element) => {
        // A redraw may replace a part between finding it and reading it.
        if (!element.isConnected) return [];
        const root = element.getRootNode();
        const css = root.adoptedStyleSheets.flatMap((sheet) =>
          [...sheet.cssRules].map((rule) => rule.cssText),
        );
        return [
          ...[...element.part].map((name) => `${root.host.localName}::part(${name})`),
          ...(css.join().match(/--reduta-[\w-]+/g) ?? []),
        ];
      }),
    );
    for (const name of found) names.add(name);
  }

  await look('placeholder');
  await look('banner');
  await button(page, 'Odrzuć wszystkie').click();
  await look('reopen');
  await openSettings(page);
  await look('receipt');
  await page.keyboard.press('Escape');
  await send(page);
  await look('error');
  await page.route('**/api/contact?*', (route) => route.abort(), { times: 1 });
  await fillForm(page);
  await send(page);
  await look('note');
  await look('toast');
  await sendValidForm(page);

  const scripted = await page.evaluate(() => [
    ...window.eventNames,
    ...Object.keys(window.Reduta).map((name) => `Reduta.${name}`),
    ...Object.keys(window.Reduta.consent).map((name) => `Reduta.consent.${name}`),
  ]);
  return [...names, ...scripted].sort();
}
