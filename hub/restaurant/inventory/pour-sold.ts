import type { OrderItemRow } from '#core/db/tables.ts';
import type { CommandContext } from '#core/http/api.ts';
import { isStillToMake } from '#shared/orders/item-machine.ts';
import { record } from './ledger.ts';
import { readPours } from './pours.ts';

/** Never refuses: the bottle in the bartender's hand is better evidence than the ledger. */
export async function pourSold(context: CommandContext, items: readonly OrderItemRow[]): Promise<void> {
  const pours = await readPours(context.db);
  for (const { id, orderId, menuItemId, title, variant, quantity } of items) {
    const pour = (variant && pours.get(variant.id)) ?? pours.get(menuItemId);
    if (!pour) continue;
    const note = `${quantity} × ${title}${variant ? ` (${variant.title})` : ''}`;
    await record(context, {
      id,
      stockId: pour.stockId,
      kind: 'sale',
      ml: -pour.ml * quantity,
      note,
      orderId,
    });
  }
}

/** An item that needs no preparation is completed as it is rung, so only its delivery shows that it was poured. */
function wasPoured(item: OrderItemRow): boolean {
  return item.noPreparation ? item.status === 'delivered' : !isStillToMake(item);
}

/** Gives back what the sale took, whatever the pour is by now. `item` is as it was before its cancellation. */
export async function restoreUnpoured(context: CommandContext, item: OrderItemRow): Promise<void> {
  const { db } = context;
  const sale = wasPoured(item) ? undefined : await db.find('stockMovements', item.id);
  if (!sale || (await db.get('stocks', sale.stockId)).archivedAt !== null) return;
  const { stockId, ml, note, orderId } = sale;
  await record(context, { stockId, kind: 'restored', ml: -ml, note, orderId });
}
