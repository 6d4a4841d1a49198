// Redraws the icons and each page's sharing image in shell/public: npx tsx scripts/assets/images.tsx
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { chromium } from 'playwright-core';
import { renderToStaticMarkup } from 'react-dom/server';
import { Logo } from '../../shell/shared/logo';
import { loadPage, ROUTES } from '../../shell/site/routes';
import { SHARING_IMAGE } from '../../shell/site/seo/head';
import { typeset } from '../../shell/shared/typeset';
import { findChromium } from '../setup/chromium';

const BRAND = 'Reduta';
const TAGLINE = 'Cyberbezpieczeństwo · Zgodność z przepisami · Ochrona przed dronami';
const [INK, PAPER, ACCENT] = ['#0e1726', '#faf8f4', '#9db4ff'];

const mark = /<path.*<\/path>/.exec(renderToStaticMarkup(<Logo name="" />))?.[0] ?? '';
const font = readFileSync('shell/shared/font/inter.woff2', 'base64');

function icon(cornerRadius: number): string {
  const tile = `<rect x="-8" y="-8" width="48" height="48" rx="${cornerRadius}" fill="${INK}"/>`;
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-8 -8 48 48" fill="${PAPER}">${tile}${mark}</svg>\n`;
}

function sharingCard(title: string): string {
  return `<style>
    @font-face { font-family: Inter; font-weight: 400 700; src: url(data:font/woff2;base64,${font}) }
    body { margin: 0; height: 100vh; box-sizing: border-box; padding: 72px; overflow: hidden;
      display: grid; align-content: space-between; font-family: Inter; background: ${INK}; color: ${PAPER} }
    .logo { display: flex; gap: 18px; align-items: center; font-size: 44px; font-weight: 650 }
    .logo svg { width: 52px; height: 52px; fill: currentColor }
    h1 { margin: 0; max-width: 780px; font-size: 64px; line-height: 1.08; font-weight: 600; letter-spacing: -0.02em }
    p { margin: 0; font-size: 24px; color: ${ACCENT} }
    .plan { position: fixed; top: 75px; right: -190px; width: 480px; overflow: visible;
      fill: #ffffff08; stroke: ${ACCENT}; stroke-width: 0.08 }
  </style>
  <svg class="plan" viewBox="0 0 32 32">${mark}</svg>
  ${renderToStaticMarkup(
    <>
      <Logo name={BRAND} />
      <h1>{typeset(title)}</h1>
      <p>{TAGLINE}</p>
    </>,
  )}`;
}

/** An ICO file may hold a PNG as it is, behind a 22-byte directory. */
function toIco(png: Buffer, size: number): Buffer {
  const directory = Buffer.from([0, 0, 1, 0, 1, 0, size, size, 0, 0, 1, 0, 32, 0]);
  const position = Buffer.alloc(8);
  position.writeUInt32LE(png.length, 0);
  position.writeUInt32LE(directory.length + position.length, 4);
  return Buffer.concat([directory, position, png]);
}

const browser = await chromium.launch({ executablePath: findChromium() });
const page = await browser.newPage();

async function draw(html: string, width: number, height: number = width): Promise<Buffer> {
  await page.setViewportSize({ width, height });
  await page.setContent(`<!doctype html><body style="margin:0">${html}`);
  await page.evaluate('document.fonts.ready');
  return page.screenshot({ omitBackground: true, clip: { x: 0, y: 0, width, height } });
}

mkdirSync('shell/public/og', { recursive: true });
writeFileSync('shell/public/icon.svg', icon(9));
writeFileSync('shell/public/favicon.ico', toIco(await draw(icon(9), 32), 32));
writeFileSync('shell/public/apple-touch-icon.png', await draw(icon(0), 180));
writeFileSync('shell/public/icon-512.png', await draw(icon(0), 512));
for (const route of ROUTES) {
  const card = sharingCard((await loadPage(route)).seo.title);
  const image = await draw(card, SHARING_IMAGE.width, SHARING_IMAGE.height);
  writeFileSync(`shell/public/og/${route.slug}.png`, image);
}
await browser.close();
