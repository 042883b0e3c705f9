import type { Derived } from '#core/db/memory.ts';
import type { Reader } from '#core/db/reader.ts';
import type { OrderItemRow } from '#core/db/tables.ts';
import type { Writer } from '#core/db/writer.ts';
import { shortagesIn, type PortionsLeft } from '#shared/orders/portions.ts';
import { wasMade } from '../orders/was-made.ts';

type Line = Pick<OrderItemRow, 'menuItemId' | 'title' | 'quantity'>;

/** By menu item. */
const COUNTDOWNS: Derived<ReadonlyMap<string, { id: string; from: number }>> = {
  from: ['supplies'],
  async read(db) {
    const supplies = await db.findAll('supplies', {}, 'id');
    return new Map(supplies.flatMap(({ id, countdown }) => (countdown ? [[id, countdown]] : [])));
  },
};

const PORTIONS_LEFT: Derived<PortionsLeft> = {
  from: ['supplies', 'portionsSold'],
  async read(db) {
    const countdowns = [...(await db.recall(COUNTDOWNS))];
    const tallies = await db.findEach(
      'portionsSold',
      countdowns.map(([, { id }]) => id),
    );
    const sold = new Map(tallies.map((tally) => [tally.id, tally.sold]));
    return new Map(
      countdowns.map(([itemId, { id, from }]) => [itemId, Math.max(0, from - (sold.get(id) ?? 0))]),
    );
  },
};

/** Remembered apart from the menu, so that a plain sale makes no query, and a counted one rebuilds no menu. */
export function readPortionsLeft(db: Reader): Promise<PortionsLeft> {
  return db.recall(PORTIONS_LEFT);
}

/** A sentence for each dish of which there is not enough. */
export async function shortagesOf(db: Reader, lines: readonly Line[]): Promise<string[]> {
  return [...shortagesIn(lines, await readPortionsLeft(db)).values()].map(({ message }) => message);
}

async function tally(db: Writer, countdownId: string, more: number): Promise<void> {
  const before = await db.find('portionsSold', countdownId);
  const sold = Math.max(0, (before?.sold ?? 0) + more);
  if (before) await db.update('portionsSold', countdownId, { sold });
  else if (sold > 0) await db.insert('portionsSold', { id: countdownId, sold });
}

/** Never refuses: a sale made out of reach is counted too. */
export async function takePortions(db: Writer, lines: readonly Line[]): Promise<void> {
  const countdowns = await db.recall(COUNTDOWNS);
  for (const { menuItemId, quantity } of lines) {
    const countdown = countdowns.get(menuItemId);
    if (countdown) await tally(db, countdown.id, quantity);
  }
}

/** Never to more than were counted, so a dish marked sold out stays so. `item` is as it was before its void. */
export async function giveBackUnmade(db: Writer, item: OrderItemRow): Promise<void> {
  const countdown = (await db.recall(COUNTDOWNS)).get(item.menuItemId);
  if (countdown && !wasMade(item)) await tally(db, countdown.id, -item.quantity);
}
