import { randomBytes, scrypt, timingSafeEqual } from 'node:crypto';

// One of OWASP's equivalent scrypt settings: 16 MB a hash, so a burst of sign-ins fits a small hub.
const COST = { N: 2 ** 14, r: 8, p: 5 };
const KEY_BYTES = 32;

/** Memory-hard, and off the event loop. Never await it inside a transaction. */
export function stretch(secret: string, salt: string, cost = COST): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    scrypt(secret.normalize('NFKC'), salt, KEY_BYTES, cost, (error, key) =>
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
