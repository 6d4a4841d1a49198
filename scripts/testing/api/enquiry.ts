import { expect } from 'vitest';
import { newId } from '#platform/new-id';
import type { TestApp } from './test-app';

/** A valid enquiry with an address and a text that no other test uses. */
export function enquiry(changes: Record<string, unknown> = {}) {
  return {
    firstName: 'Żaneta',
    lastName: 'Kowalska',
    email: `zaneta.${newId().toLowerCase()}@example.com`,
    company: 'Wodociągi Łódź',
    service: 'nis2',
    message: `Proszę o ofertę na audyt zgodności. Znak sprawy: ${newId()}`,
    ...changes,
  };
}

/** Sends an enquiry, and returns it as stored with a way to read it again. */
export async function submit(app: TestApp, changes: Record<string, unknown> = {}, query = '') {
  const response = await app.post(`/api/contact${query}`, enquiry(changes));
  expect(response.status).toBe(201);
  const [stored] = await app.database.messages.find().sort({ $natural: -1 }).limit(1).toArray();
  const reload = () => app.database.messages.findOne({ _id: stored._id });
  const delivery = (channel: string) => async () => (await reload()).deliveries[channel];
  return { ...stored, reload, delivery };
}
