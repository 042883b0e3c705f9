import type { Reader } from '#core/db/reader.ts';
import { newId, type Writer } from '#core/db/writer.ts';
import type { CommandContext } from '#core/http/api.ts';
import type { Till } from '#shared/api/screens.ts';
import type { CartRelay } from '../live/cart-relay.ts';

const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';

/** A to Z, then AA, AB and on. */
function letterFor(index: number): string {
  const before = index < ALPHABET.length ? '' : letterFor(Math.floor(index / ALPHABET.length) - 1);
  return before + ALPHABET.charAt(index % ALPHABET.length);
}

async function tillWith(db: Writer, id: string | null | undefined): Promise<Till> {
  const known = id && (await db.find('tills', id));
  if (known) return known;
  const { count } = await db
    .selectFrom('tills')
    .select((eb) => eb.fn.countAll<number>().as('count'))
    .executeTakeFirstOrThrow();
  const till = { id: newId(), letter: letterFor(count), createdAt: db.now };
  await db.insert('tills', till);
  return till;
}

/** A paired till stays the till that it first was, even if its browser forgets. */
export async function registerTill(
  { db, screen }: CommandContext,
  id: string | null | undefined,
): Promise<Till> {
  if (!screen) return tillWith(db, id);
  const till = await tillWith(db, (await db.get('pairedScreens', screen.id)).tillId ?? id);
  await db.update('pairedScreens', screen.id, { tillId: till.id });
  return till;
}

export async function listTills(db: Reader, carts: CartRelay): Promise<(Till & { online: boolean })[]> {
  const tills = await db.selectFrom('tills').selectAll().orderBy('createdAt').orderBy('id').execute();
  return tills.map((till) => ({ ...till, online: carts.isOnline(db.tenantId, till.id) }));
}
