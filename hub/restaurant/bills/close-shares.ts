import type { CommandContext } from '#core/http/api.ts';
import { cutAt } from '#shared/money/split.ts';
import { loadOrder, type LoadedOrder } from '../orders/load-orders.ts';
import { moveOrder } from '../orders/move-order.ts';
import { sharesOf } from './bill-for.ts';
import { writeInvoice } from './issue-invoice.ts';
import { covers, isSplit, paidOn } from './load-shares.ts';
import { markPaid } from './pay-shares.ts';

/**
 * For a party that left: each part-paid share becomes an invoice for exactly what was paid on it. An order with
 * anything invoiced then counts as paid, and one with nothing is no longer split. Give it every order of the split.
 */
export async function closeForWhatWasPaid(
  context: CommandContext,
  asked: readonly LoadedOrder[],
): Promise<void> {
  const { db } = context;
  const orders = asked.filter(isSplit);
  for (const share of sharesOf(orders).filter(({ invoice }) => !invoice)) {
    const lines = cutAt(share.lines, paidOn(share)).covered;
    if (lines.length > 0)
      await writeInvoice(
        context,
        share.id,
        { lines, orders: orders.filter((order) => covers(share, order)) },
        db.now,
      );
  }

  for (const { id } of orders) {
    const order = await loadOrder(db, id);
    const invoiced = sharesOf([order]).filter((share) => share.invoice && covers(share, order));
    if (invoiced.length > 0) await markPaid(db, order, invoiced);
    else await moveOrder(db, order, 'changeItems', { shareIds: null });
  }
}
