import { randomBytes, scrypt, timingSafeEqual } from 'node:crypto';

// 32 MB a hash. At that size the allocator gives the memory back; with less, each worker thread would keep its own.
export const COST = { N: 2 ** 15, r: 8, p: 3 };
const MAX_MEMORY = 256 * 1024 * 1024;
const KEY_BYTES = 32;

/** Memory-hard, and off the event loop. Never await it inside a transaction. */
export function stretch(secret: string, salt: string, cost = COST): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    scrypt(secret.normalize('NFKC'), salt, KEY_BYTES, { ...cost, maxmem: MAX_MEMORY }, (error, key) =>
      error ? reject(error) : resolve(key),
    );
  });
}

/** The stored form names its cost, so that the cost can rise without locking anyone out. */
export async function hashPassword(password: string): Promise<string> {
  const salt = randomBytes(16).toString('base64url');
  return ['scrypt', COST.N, COST.r, COST.p, salt, (await stretch(password, salt)).toString('base64url')].join(
    '$',
  );
}

export async function passwordFits(password: string, hash: string): Promise<boolean> {
  const [scheme, N, r, p, salt = '', key = ''] = hash.split('$');
  if (scheme !== 'scrypt') return false;
  const tried = await stretch(password, salt, { N: Number(N), r: Number(r), p: Number(p) });
  return timingSafeEqual(tried, Buffer.from(key, 'base64url'));
}
