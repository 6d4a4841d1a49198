import type { Page } from 'playwright-core';

export const preview = (page: Page) => page.frameLocator('iframe[title="Podgląd strony"]');
export const pane = (page: Page) => page.getByRole('region', { name: 'Edycja tekstu' });

/** With the real mouse: Playwright misplaces a click in a frame that is scaled. */
export async function clickInPreview(page: Page, key: string) {
  const point = await preview(page)
    .locator(`[data-key="${key}"]:visible`)
    .last()
    .evaluate((text) => {
      text.scrollIntoView({ block: 'center' });
      const iframe = frameElement as Element;
      iframe.scrollIntoView({ block: 'nearest' });
      const [own, frame] = [text.getClientRects()[0] as DOMRect, iframe.getBoundingClientRect()];
      const scale = frame.width / innerWidth;
      return { x: frame.x + (own.x + 8) * scale, y: frame.y + (own.y + own.height / 2) * scale };
    });
  await page.mouse.click(point.x, point.y);
  await page.locator(`.leaf-fields[data-key="${key}"]`).waitFor();
  await page.locator('.edit-pane:focus-within').waitFor();
}
