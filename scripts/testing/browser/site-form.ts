import { randomUUID } from 'node:crypto';

export function sampleEnquiry() {
  return {
    firstName: 'Żaneta',
    lastName: "O'Neil-Łęcka",
    email: `${randomUUID()}@example.com`,
    message: 'Prosimy o ofertę audytu <b>dwóch</b> oddziałów.',
  };
}

export const control = (page, name) => page.locator(`#contact-form [name="${name}"]`);
export const consentBox = (page) => page.locator('#contact-form').getByRole('checkbox');

export async function fillForm(page, values) {
  for (const [name, value] of Object.entries(values)) await control(page, name).fill(value);
  await consentBox(page).check();
}

export function sendForm(page) {
  return page.getByRole('button', { name: 'Wyślij wiadomość' }).click();
}

export function formIsLive(page) {
  return page.waitForSelector('#contact-form[data-ready]');
}

export function storedEnquiries(product, { email }) {
  return product.db.collection('contact_messages').find({ email }).toArray();
}
