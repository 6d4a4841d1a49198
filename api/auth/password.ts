import { randomBytes, scrypt, timingSafeEqual } from 'node:crypto';

interface Cost {
  logN: number;
  r: number;
  p: number;
}

/** One of OWASP's equivalent settings, picked for its 32 MiB a hash. Each hash records its own. */
const COST: Cost = { logN: 15, r: 8, p: 3 };
const SALT_BYTES = 16;
const KEY_BYTES = 32;
const STORED = /^\$scrypt\$ln=(\d+),r=(\d+),p=(\d+)\$([\w-]{22})\$([\w-]{43})$/;

function derive(password: string, salt: Buffer, { logN, r, p }: Cost): Promise<Buffer> {
  const options = { N: 2 ** logN, r, p, maxmem: 256 * r * 2 ** logN };
  return new Promise((resolve, reject) => {
    // Keyboards differ in how they encode "ż".
    scrypt(password.normalize('NFKC'), salt, KEY_BYTES, options, (error, key) =>
      error ? reject(error) : resolve(key),
    );
  });
}

export async function hashPassword(password: string): Promise<string> {
  const salt = randomBytes(SALT_BYTES);
  const key = await derive(password, salt, COST);
  const cost = `ln=${COST.logN},r=${COST.r},p=${COST.p}`;
  return `$scrypt$${cost}$${salt.toString('base64url')}$${key.toString('base64url')}`;
}

/** Does the same work when there is no hash, so the time taken does not reveal who has an account. */
export async function verifyPassword(password: string, stored = ''): Promise<boolean> {
  const [, logN, r, p, salt, key] = STORED.exec(stored) ?? [];
  if (!salt || !key) {
    await hashPassword(password);
    return false;
  }
  const cost = { logN: Number(logN), r: Number(r), p: Number(p) };
  const derived = await derive(password, Buffer.from(salt, 'base64url'), cost);
  return timingSafeEqual(derived, Buffer.from(key, 'base64url'));
}
