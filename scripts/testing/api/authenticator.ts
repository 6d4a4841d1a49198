import { createHmac } from 'node:crypto';
import { Secret } from 'otpauth';
import { clientAfter, PASSWORD } from './staff-app';

/** RFC 6238 written out, so that the server is not checked by the code that it runs itself. */
export function codeOf(key, stepsAhead = 0) {
  const counter = Buffer.alloc(8);
  counter.writeBigUInt64BE(BigInt(Math.floor(Date.now() / 30_000) + stepsAhead));
  const mac = createHmac('sha1', Secret.fromBase32(key).bytes).update(counter).digest();
  return String((mac.readUInt32BE(mac[19] & 15) & 0x7fffffff) % 1e6).padStart(6, '0');
}

/** Turns the second factor on. That uses up the present code, so the next is `codeOf(key, 1)`. */
export async function enrol(url, client) {
  const { key } = (await client.post('/account/second-factor/start', { password: PASSWORD })).body;
  const code = codeOf(key);
  const answer = await client.post('/account/second-factor/confirm', { code });
  return { key, code, recoveryCodes: answer.body.recoveryCodes, client: clientAfter(url, answer) };
}
