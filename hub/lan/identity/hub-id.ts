import { createHash, type KeyObject } from 'node:crypto';

/** From the authority's public key, so that a certificate chain proves it: the first 128 bits of its SHA-256. */
export function hubIdOf(authorityKey: KeyObject): string {
  const spki = authorityKey.export({ type: 'spki', format: 'der' });
  return createHash('sha256').update(spki).digest('hex').slice(0, 32);
}
