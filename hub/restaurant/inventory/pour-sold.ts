import type { OrderItemRow } from '#core/db/tables.ts';
import type { Writer } from '#core/db/writer.ts';
import type { CommandContext } from '#core/http/api.ts';
import { wasMade } from '../orders/was-made.ts';
import { record } from './ledger.ts';
import { readPours } from './pours.ts';

function noteOf({ quantity, title, variant }: OrderItemRow): string {
  return `${quantity} × ${title}${variant ? ` (${variant.title})` : ''}`;
}

/** Never refuses: the bottle in the bartender's hand is better evidence than the ledger. */
export async function pourSold(context: CommandContext, items: readonly OrderItemRow[]): Promise<void> {
  const pours = await readPours(context.db);
  for (const item of items) {
    const { id, orderId, menuItemId, variant, quantity } = item;
    const pour = (variant && pours.get(variant.id)) ?? pours.get(menuItemId);
    if (!pour) continue;
    await record(context, {
      id,
      stockId: pour.stockId,
      kind: 'sale',
      ml: -pour.ml * quantity,
      note: noteOf(item),
      orderId,
    });
  }
}

/** When `part` is taken from an item, its share of the sale goes too, so that either can be given back alone. */
export async function dividePour(db: Writer, item: OrderItemRow, part: OrderItemRow): Promise<void> {
  const sale = await db.find('stockMovements', item.id);
  if (!sale) return;
  const ml = (sale.ml / item.quantity) * part.quantity;
  const left = { ...item, quantity: item.quantity - part.quantity };
  await db.update('stockMovements', sale.id, { ml: sale.ml - ml, note: noteOf(left) });
  await db.insert('stockMovements', { ...sale, id: part.id, orderId: part.orderId, ml, note: noteOf(part) });
}

/** Gives back what the sale took, whatever the pour is by now. `item` is as it was before its cancellation. */
export async function restoreUnpoured(context: CommandContext, item: OrderItemRow): Promise<void> {
  const { db } = context;
  const sale = wasMade(item) ? undefined : await db.find('stockMovements', item.id);
  if (!sale || (await db.get('stocks', sale.stockId)).archivedAt !== null) return;
  const { stockId, ml, note, orderId } = sale;
  await record(context, { stockId, kind: 'restored', ml: -ml, note, orderId });
}
