import { randomInt } from 'node:crypto';
import type { Writer } from '#core/db/writer.ts';
import type { hubsApi } from '#shared/api/cloud-link.ts';
import type { ReplyOf } from '#shared/api/endpoint.ts';
import { MINUTE_MS } from '#shared/time/wall-time.ts';
import { hashOf } from './credential.ts';

const LIFETIME_MINUTES = 15;
// None that is read for another. Twelve of them are 59 bits.
const SIGNS = '23456789ABCDEFGHJKMNPQRSTUVWXYZ';
const LENGTH = 12;

/** However it was typed. */
export const idOfCode = (code: string): string => hashOf(code.toUpperCase().replace(/[\s-]/g, ''));

export async function voidLinkCodes(db: Writer, expiringBefore = Infinity): Promise<void> {
  for (const { id, expiresAt } of await db.findAll('linkCodes', {}, 'id'))
    if (expiresAt < expiringBefore) await db.delete('linkCodes', id);
}

export async function newLinkCode(db: Writer): Promise<ReplyOf<typeof hubsApi.linkCode>> {
  await voidLinkCodes(db, db.now);
  const signs = Array.from({ length: LENGTH }, () => SIGNS.charAt(randomInt(SIGNS.length))).join('');
  const code = signs.replace(/.{4}(?!$)/g, '$&-');
  const expiresAt = db.now + LIFETIME_MINUTES * MINUTE_MS;
  await db.insert('linkCodes', { id: idOfCode(code), expiresAt, hubId: null });
  return { message: `Enter this code at the hub within ${LIFETIME_MINUTES} minutes.`, code, expiresAt };
}
