/** @module-tag release */
import { expect, it, onTestFinished } from 'vitest';
import { ownMongod } from '#testing/api/own-mongod';
import { startProduct } from '#testing/api/product';

it("with the database down, a partner's form is still framed, and a post keeps its text", async () => {
  const mongod = await ownMongod();
  await mongod.start();
  const env = { MONGODB_URI: `mongodb://${mongod.host}/enquiries` };
  const earlier = await startProduct({ env });
  await earlier.cli(['partner', 'add', 'Biuro', '--origin', 'https://biuro.example']);
  await earlier.stop();
  // Nobody opens the form on this server before the outage.
  const product = await startProduct({ env });
  onTestFinished(() => product.stop());
  await fetch(`${product.url}/readyz`);
  await mongod.kill();

  const body = new URLSearchParams({
    firstName: 'Ewa',
    lastName: 'Kot',
    email: 'ewa@example.com',
    message: 'Proszę o pilny kontakt.',
  });
  const [page, post] = await Promise.all([
    fetch(`${product.url}/formularz/biuro?frame=1`),
    fetch(`${product.url}/api/contact?hosted=Biuro&frame=1`, { method: 'POST', body }),
  ]);

  expect([page.status, post.status]).toEqual([200, 503]);
  for (const { headers } of [page, post]) {
    expect(headers.get('Content-Security-Policy')).toContain(
      'frame-ancestors https://biuro.example;',
    );
  }
  expect(await post.text()).toContain('Proszę o pilny kontakt.</textarea>');
});
