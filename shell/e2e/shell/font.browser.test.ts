import { expect, it } from 'vitest';
import { allowConsoleErrors, failedRequest } from '#testing/browser/console-errors';
import { siteSuite } from '#testing/browser/site-suite';

const suite = siteSuite();

it('sets bold text in a bold face when the web font does not arrive', async () => {
  allowConsoleErrors(failedRequest('.woff2'));
  const { page } = await suite.open();
  await page.route('**/*.woff2', (route) => route.abort());
  await page.goto('/');
  const weights = await page.evaluate(async () => {
    const faces = await document.fonts.load('700 16px "Inter Fallback"');
    return faces.map(({ weight }) => weight);
  });
  expect(weights).toEqual(['600 700']);
});
