import { setTimeout as sleep } from 'node:timers/promises';
import { enquiry } from './enquiry';

const GIVE_UP_MS = 120_000;

/** Repeats one message with its key, through each server in turn, until it gets a 201. */
async function sendUntilAcknowledged(urls: string[], number: number): Promise<void> {
  const body = JSON.stringify(enquiry({ message: `Zapytanie numer ${number}` }));
  const headers = { 'Content-Type': 'application/json', 'Idempotency-Key': `message-${number}` };
  const deadline = Date.now() + GIVE_UP_MS;
  for (let attempt = number; Date.now() < deadline; attempt++) {
    const signal = AbortSignal.timeout(20_000);
    const status = await fetch(`${urls[attempt % urls.length]}/api/contact`, {
      method: 'POST',
      headers,
      body,
      signal,
    })
      .then(async (response) => (await response.text(), response.status))
      .catch(() => 'no answer');
    if (status === 201) return;
    if (status !== 503 && status !== 'no answer')
      throw new Error(`Message ${number} got ${status}`);
    await sleep(25);
  }
  throw new Error(`Message ${number} was never acknowledged`);
}

/**
 * Sends `count` messages from 16 clients. Reaching a number in `mishaps` starts that mishap, once
 * the one before it is over, while the clients go on sending.
 */
export async function sendAll(
  urls: string[],
  count: number,
  mishaps: Record<number, () => Promise<unknown>> = {},
): Promise<void> {
  let next = 0;
  let lastMishap: Promise<unknown> = Promise.resolve();
  const client = async () => {
    while (next < count) {
      if (mishaps[next]) await lastMishap;
      if (next >= count) return;
      const number = next++;
      if (mishaps[number]) lastMishap = lastMishap.then(mishaps[number]);
      await sendUntilAcknowledged(urls, number);
    }
  };
  await Promise.all(Array.from({ length: 16 }, client));
  await lastMishap;
}

export function expectedTexts(count: number): string[] {
  return Array.from({ length: count }, (_, number) => `Zapytanie numer ${number}`).sort();
}

export async function storedTexts(db): Promise<string[]> {
  const stored = await db.collection('contact_messages').find().project({ message: 1 }).toArray();
  return stored.map(({ message }) => message).sort();
}
