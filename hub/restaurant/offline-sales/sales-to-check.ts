import type { Reader } from '#core/db/reader.ts';
import type { CommandContext } from '#core/http/api.ts';
import { isManager } from '#shared/access/scopes.ts';
import type { Done } from '#shared/api/endpoint.ts';
import type { SaleToCheck } from '#shared/api/offline-sales.ts';
import { Refusal } from '#shared/refusal.ts';
import { invoiceNo } from '../bills/numbering.ts';
import { loadOrder } from '../orders/load-orders.ts';
import { orderView } from '../orders/order-view.ts';

// The rest follow as these are checked.
const AT_ONCE = 50;

/** Oldest first. */
export async function salesToCheck(db: Reader): Promise<SaleToCheck[]> {
  const flagged = await db
    .selectFrom('offlineSales')
    .select(['id', 'differences'])
    .where('flaggedAt', 'is not', null)
    .orderBy('flaggedAt')
    .limit(AT_ONCE)
    .execute();
  const sales: SaleToCheck[] = [];
  for (const { id, differences } of flagged) {
    const order = await loadOrder(db, id);
    sales.push({
      orderId: id,
      tokenLabel: order.tokenLabel,
      soldAt: order.placedAt,
      soldBy: (await db.get('users', order.placedBy)).name,
      invoiceNo: order.billId === null ? null : invoiceNo(await db.get('invoices', order.billId)),
      currency: order.currency,
      total: orderView(order).total,
      differences,
    });
  }
  return sales;
}

export async function markChecked(
  { db, user }: CommandContext,
  { orderId }: { orderId: string },
): Promise<Done> {
  if (!isManager(user)) throw new Refusal(403, 'Only a manager can mark a sale as checked.');
  if (!(await db.find('offlineSales', orderId)))
    throw new Refusal(404, `No sale with the id ${orderId} was made out of reach.`);
  await db.update('offlineSales', orderId, { flaggedAt: null, checkedBy: user.id });
  return { message: 'Sale marked as checked.' };
}
