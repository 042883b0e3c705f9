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

/** For a hash made elsewhere: checking a password against it must neither fail nor hold a core for long. */
export function isUsableHash(hash: string): boolean {
  const parts = /^scrypt\$(\d+)\$([1-8])\$[1-9]\$[\w-]{1,64}\$[\w-]{43}$/.exec(hash);
  const [rounds, r] = [Math.log2(Number(parts?.[1])), Number(parts?.[2])];
  return Number.isInteger(rounds) && rounds >= 1 && rounds <= Math.min(17, 16 * r - 1);
}

export async function passwordFits(password: string, hash: string): Promise<boolean> {
  if (!isUsableHash(hash)) return false;
  const [, N, r, p, salt = '', key = ''] = hash.split('$');
  const tried = await stretch(password, salt, { N: Number(N), r: Number(r), p: Number(p) });
  return timingSafeEqual(tried, Buffer.from(key, 'base64url'));
}
