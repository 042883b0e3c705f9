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

/** A hash may have come from anyone's hub, and is tried when another restaurant's user of that name signs in. */
function isAffordable({ N, r, p }: typeof COST): boolean {
  const isWithin = (value: number, most: number): boolean =>
    Number.isInteger(value) && value >= 1 && value <= most;
  // scrypt itself asks for N below 2^(16r).
  return isWithin(r, 8) && isWithin(p, 4) && isWithin(Math.log2(N), Math.min(17, 16 * r - 1));
}

/** For a hash made elsewhere: checking a password against it must neither fail nor hold a core for long. */
export function isUsableHash(hash: string): boolean {
  const parts = /^scrypt\$(\d+)\$([1-8])\$[1-9]\$[\w-]{1,64}\$[\w-]{43}$/.exec(hash);
  const [rounds, r] = [Math.log2(Number(parts?.[1])), Number(parts?.[2])];
  return Number.isInteger(rounds) && rounds >= 1 && rounds <= Math.min(17, 16 * r - 1);
}

export async function passwordFits(password: string, hash: string): Promise<boolean> {
  const [scheme, N, r, p, salt = '', stored = ''] = hash.split('$');
  const cost = { N: Number(N), r: Number(r), p: Number(p) };
  const key = Buffer.from(stored, 'base64url');
  if (scheme !== 'scrypt' || key.length !== KEY_BYTES || !isAffordable(cost)) return false;
  return timingSafeEqual(await stretch(password, salt, cost), key);
}
