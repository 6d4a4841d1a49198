import { randomUUID } from 'node:crypto';
import { requestsPerSecond } from './load';

const TEXT =
  'Dzień dobry, prowadzimy zakład wodociągów i chcemy sprawdzić, które obowiązki z ustawy o KSC ' +
  'nas dotyczą. Prosimy o wycenę audytu oraz propozycję terminu spotkania w styczniu.';

/** As the form sends it: a typical length, its own address and text, and an Idempotency-Key. */
function enquiryRequest(): string {
  const id = randomUUID();
  const body = JSON.stringify({
    firstName: 'Anna',
    lastName: 'Przykładowa',
    email: `${id.slice(0, 13)}@example.com`,
    company: 'Wodociągi Przykładowe',
    service: 'nis2',
    message: `${TEXT} ${id.slice(-12)}`,
  });
  return [
    'POST /api/contact?page=/kontakt HTTP/1.1',
    'Host: localhost',
    'Content-Type: application/json',
    `Content-Length: ${Buffer.byteLength(body)}`,
    `Idempotency-Key: ${id}`,
    '',
    body,
  ].join('\r\n');
}

/** Gives messages a second. */
export function sendEnquiries(port: number, count: number): Promise<number> {
  return requestsPerSecond({ port, count, status: 201, request: enquiryRequest });
}
