/** @module-tag release */
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { bars, pngLogo, svgLogo } from '#testing/api/logos';
import { startProduct } from '#testing/api/product';
import { runCli } from '#testing/api/reduta-process';
import { temporaryFolder } from '#testing/api/temporary-folder';
import { readPlatformConfig } from '#platform/config/config';
import { withLogo } from './with-logo';

function saved(content, name = 'logo.png') {
  const path = join(temporaryFolder(), name);
  writeFileSync(path, content);
  return path;
}

const logoAt = async (path) =>
  (await withLogo(readPlatformConfig({ BRAND_LOGO: path }), 'dist')).brand.logo;

const NAVY = bars('#14213d');
const RED_PNG = pngLogo(300, 300, [220, 40, 40, 255]);
const WIDE = { width: 160, height: 32 };
const DISC = '<circle cx="50" cy="50" r="50" fill="#d22"/><path d="M30 30h40v40H30z" fill="#fff"/>';

it.each([
  ['dark letters', svgLogo(NAVY), { ...WIDE, ground: 'light' }],
  ['white letters', svgLogo(bars('#fff')), { ...WIDE, ground: 'dark' }],
  ['white on a red disc', svgLogo(DISC), { width: 34, height: 34, ground: 'any' }],
  ['a BOM and a prolog', `\ufeff<?xml version="1.0"?>\r\n<!-- x -->${svgLogo(NAVY)}`, WIDE],
  ['no viewBox', svgLogo(NAVY, 'width="100" height="20"'), WIDE],
  ['no size and no namespace', `<svg>${NAVY}</svg>`, WIDE],
  ['slightly transparent letters', svgLogo(`<g opacity=".87">${NAVY}</g>`), { ground: 'light' }],
  [
    'on a white page',
    svgLogo(
      `<rect x="-50" y="-90" width="200" height="200" fill="#fff"/>${NAVY}`,
      'viewBox="-50 -90 200 200"',
    ),
    { width: expect.closeTo(160, -1), height: 32, ground: 'light' },
  ],
  [
    "Figma's wide-gamut white",
    svgLogo(bars('#fff').replace('<path', '<path style="fill:#fff;fill:color(display-p3 1 1 1);"')),
    { ground: 'dark' },
  ],
  [
    "Photoshop's embedded picture",
    svgLogo(
      `<image width="100" height="100" href="data:img/png;base64,${RED_PNG.toString('base64')}"/>`,
    ),
    { width: 34, height: 34 },
  ],
  ['a tall PNG', pngLogo(1000, 2000, [220, 40, 40, 255]), { width: 17, height: 34 }],
])('reads a logo: %s', async (_, content, shape) => {
  expect(await logoAt(saved(content))).toMatchObject(shape);
});

it.each([
  ['the PNG is cut short', RED_PNG.subarray(0, 200)],
  ['it is blank or damaged', Buffer.from(RED_PNG).fill(7, 60, 120)],
  ['it is a JPEG', Buffer.from('ffd8ffe000104a464946', 'hex')],
  ['it is neither an SVG nor a PNG', ''],
  ['it is in UTF-16', Buffer.from(`\ufeff${svgLogo(NAVY)}`, 'utf16le')],
  ['the SVG is damaged', svgLogo(NAVY).slice(0, -20)],
  ['it is blank', svgLogo('')],
  ['the SVG links to another picture', svgLogo(`${NAVY}<image href="znak.png"/>`)],
  ['a WebP or AVIF picture', svgLogo(`${NAVY}<image href="data:image/webp;base64,AAAA"/>`)],
  ['flowed text', svgLogo(`${NAVY}<flowRoot><flowPara>Syn</flowPara></flowRoot>`)],
  ['CSS variables', svgLogo(bars('var(--brand)'))],
  ['not in UTF-8', Buffer.from(svgLogo('<text y="50">Górka</text>'), 'latin1')],
])('refuses a logo: %s', async (reason, content) => {
  await expect(logoAt(saved(content))).rejects.toThrow(reason);
});

it('draws an SVG without its script, and without the files and addresses that it names', async () => {
  const requests = [];
  const server = createServer((request, response) => response.end(requests.push(request.url) + ''));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  const url = `http://127.0.0.1:${server.address().port}`;
  const extras = `<script>fetch('${url}/script')</script><style>@import url(${url}/style);</style>
    <use href="${url}/use#a"/><filter id="f"><feImage href="${saved(RED_PNG)}"/></filter>
    <rect width="100" height="100" filter="url(#f)"/>`;

  const logo = await logoAt(saved(svgLogo(NAVY + extras)));

  expect(logo).toEqual(await logoAt(saved(svgLogo(NAVY))));
  expect(requests).toEqual([]);
});

it('stops the start with one line, and fails the doctor', async () => {
  const folder = temporaryFolder();
  expect(await runCli(['serve'], { BRAND_LOGO: folder })).toEqual({
    code: 1,
    stdout: '',
    stderr: `Bad setting BRAND_LOGO: cannot use ${folder}: it is not a file\n`,
  });

  const product = await startProduct();
  onTestFinished(product.stop);
  const doctor = await runCli(['doctor'], { ...product.env, BRAND_LOGO: 'brak.svg' });
  expect(doctor.stdout).toMatch(/FAIL +Brand .*brak\.svg: there is no such file/);
});

it('draws other images, at other addresses, for another name, accent or logo', async () => {
  const brands = [
    {},
    { COMPANY_NAME: `Świt & <"Syn"> ${'Długa'.repeat(40)}` },
    { BRAND_ACCENT: 'c00' },
    { BRAND_LOGO: saved(RED_PNG) },
  ];
  const seen = [];
  for (const env of brands) {
    const { url, stop } = await startProduct({ env });
    onTestFinished(stop);
    const [, address] = /"og:image" content="(.*?)"/.exec(await (await fetch(url)).text());
    const [card, icon] = await Promise.all([fetch(address), fetch(`${url}/icon-512.png`)]);
    expect([card.status, icon.status]).toEqual([200, 200]);
    expect(icon.headers.get('cache-control')).toBe('no-cache');
    const [cardTag, iconTag] = [card, icon].map(({ headers }) => headers.get('etag'));
    seen.push({ query: new URL(address).search, cardTag, iconTag });
    await stop();
  }
  const kinds = (key) => new Set(seen.map((one) => one[key])).size;
  // The icon is our mark, whatever the name.
  expect(['query', 'cardTag', 'iconTag'].map(kinds)).toEqual([4, 4, 3]);
});
