// Fills a running product through the panel's own routes.
import sharp from 'sharp';
import type { ContentView } from '#contract/panel-content';
import { PANEL_HEADER } from '#contract/panel-session';
import { PEOPLE } from '#contract/proof';
import { SERVICES_WITH_PAGES } from '#contract/services';
import { addDays } from '#platform/warsaw-days';
import type { Product } from '#testing/api/product';
import { itemTyped } from '#testing/api/proof';

const ACCOUNT = { username: 'benchmark', password: 'a password for the benchmark' };

/** Sends JSON or a file to a route of the panel, and gives the answer. */
export type Staff = <Answer>(method: string, path: string, body?: object) => Promise<Answer>;

export async function logIn(product: Product): Promise<Staff> {
  await product.cli(['user', 'add', ACCOUNT.username, '--password-stdin'], {
    input: ACCOUNT.password,
  });
  let cookie = '';
  const send: Staff = async (method, path, body) => {
    const response = await fetch(`${product.url}/api/panel${path}`, {
      method,
      headers: { 'Content-Type': 'application/json', [PANEL_HEADER]: '1', cookie },
      body: body instanceof Buffer ? new Uint8Array(body) : JSON.stringify(body),
    });
    if (!response.ok)
      throw new Error(`${path} answered ${response.status}: ${await response.text()}`);
    cookie ||= response.headers.getSetCookie()[0]?.split(';')[0] ?? '';
    return response.json() as never;
  };
  await send('POST', '/session', ACCOUNT);
  return send;
}

/** Twelve megapixels of coarse grain, which compresses worse than a real photograph. */
export async function photograph(): Promise<Buffer> {
  const noise = { type: 'gaussian', mean: 128, sigma: 40 } as const;
  const create = { width: 400, height: 300, channels: 3, background: 'grey', noise } as const;
  return sharp(await sharp({ create }).png().toBuffer())
    .resize(4000)
    .jpeg({ quality: 92 })
    .toBuffer();
}

export const addPicture = async (staff: Staff, file: Buffer): Promise<string> =>
  (await staff<{ name: string }>('POST', '/files?kind=picture', file)).name;

export async function addTeam(staff: Staff, size: number): Promise<void> {
  const changes: object[] = [];
  for (let index = 0; index < size; index++) {
    const typed = itemTyped(`${PEOPLE}.new-${index}`, {
      'value:name': `Osoba ${index}`,
      'value:photo': await addPicture(staff, await photograph()),
      'value:services': SERVICES_WITH_PAGES[index] ?? '',
      'pl:role': 'Stanowisko',
      'pl:photoDescription': 'Portret',
    });
    changes.push(...Object.entries(typed).map(([slot, value]) => ({ slot, value })));
  }
  const { draft } = await staff<ContentView>('PUT', '/content/draft', { changes });
  await staff('POST', '/content/publish', { revision: draft.revision });
}

/** Each of some 900 words in both languages, with a picture at the top. They are at `wpis-0` and on. */
export async function addNotes(staff: Staff, count: number): Promise<void> {
  const picture = await addPicture(staff, await photograph());
  for (let index = 0; index < count; index++) {
    const sentence = `Zdanie wpisu ${index} o wdrożeniu ustawy, z **wyróżnieniem** i [linkiem](/kontakt). `;
    const section = `## Śródtytuł\n\n${sentence.repeat(10)}\n\n- ${sentence}\n- ${sentence}\n\n`;
    const text = {
      slug: `wpis-${index}`,
      title: `Wpis ${index} o zmianach w przepisach i o tym, co z nich wynika`,
      lead: `Wstęp do wpisu ${index}, który streszcza jego treść. `.repeat(5),
      body: `![Zdjęcie](/pliki/${picture})\n\n${section.repeat(7)}`,
    };
    const service = SERVICES_WITH_PAGES[index % SERVICES_WITH_PAGES.length];
    const fields = { date: addDays('2026-01-01', -index), published: true, service };
    await staff('PUT', `/news/n${index}`, { ...fields, author: 'new-0', pl: text, en: text });
  }
}
