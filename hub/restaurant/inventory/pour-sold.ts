import type { OrderItemRow } from '#core/db/tables.ts';
import type { CommandContext } from '#core/http/api.ts';
import { wasMade } from '../orders/was-made.ts';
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

/** Gives back what the sale took, whatever the pour is by now. `item` is as it was before its cancellation. */
export async function restoreUnpoured(context: CommandContext, item: OrderItemRow): Promise<void> {
  const { db } = context;
  const sale = wasMade(item) ? undefined : await db.find('stockMovements', item.id);
  if (!sale || (await db.get('stocks', sale.stockId)).archivedAt !== null) return;
  const { stockId, ml, note, orderId } = sale;
  await record(context, { stockId, kind: 'restored', ml: -ml, note, orderId });
}
