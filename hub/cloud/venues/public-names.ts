import { randomBytes } from 'node:crypto';
import type { Writer } from '#core/db/writer.ts';
import { newQrCode } from '#restaurant/accounts/found-restaurant.ts';
import { readStore, STORE_ID } from '#restaurant/settings/store.ts';
import { Refusal } from '#shared/refusal.ts';
import { SLUG_LENGTH, slugOf } from '#shared/venue-address.ts';

// Earlier names go on working, as they may be in print. Only so many, so that nobody can hoard them.
const KEPT_OF_A_KIND = 5;

type Kind = 'slug' | 'qr';

export const publicName = (kind: Kind, name: string): string => `${kind} ${name}`;

async function claim(db: Writer, kind: Kind, name: string): Promise<boolean> {
  const id = publicName(kind, name);
  if (await db.find('publicNames', id)) await db.update('publicNames', id, { claimedAt: db.now });
  else if (!(await db.insertIfFree('publicNames', { id, claimedAt: db.now }))) return false;
  const earlier = (await db.findAll('publicNames', {}, 'claimedAt')).filter(
    (held) => held.id !== id && held.id.startsWith(publicName(kind, '')),
  );
  for (const held of earlier.slice(0, 1 - KEPT_OF_A_KIND)) await db.delete('publicNames', held.id);
  return true;
}

/**
 * A slug or a QR code belongs to the first restaurant that has it, or a hub could take over another's printed
 * codes by naming them. A restaurant that arrives with a taken one is given another, which syncs back to it.
 */
export async function claimPublicNames(db: Writer): Promise<void> {
  const named = db.writes.filter(
    ({ tableName, fields }) => tableName === 'store' && ('slug' in fields || 'qrCode' in fields),
  );
  if (named.length === 0) return;
  const store = await readStore(db);
  // An edit of the slug alone, made here, is the owner's own choice.
  const isChosen = named.some(({ from, fields }) => !from && !('qrCode' in fields));

  let { qrCode } = store;
  while (!(await claim(db, 'qr', qrCode))) qrCode = newQrCode();
  let slug = slugOf(store);
  while (!(await claim(db, 'slug', slug))) {
    if (isChosen) throw new Refusal(409, `Another restaurant has the address ${slug}. Choose another.`);
    const stem = slugOf(store)
      .slice(0, SLUG_LENGTH - 5)
      .replace(/-$/, '');
    slug = `${stem}-${randomBytes(2).toString('hex')}`;
  }
  await db.update('store', STORE_ID, { slug, qrCode });
}
