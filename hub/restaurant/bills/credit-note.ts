import type { OrderItemRow } from '#core/db/tables.ts';
import { newId } from '#core/db/writer.ts';
import type { CommandContext } from '#core/http/api.ts';
import { minor } from '#shared/money/money.ts';
import { addUp } from '#shared/money/pricing.ts';
import { businessDayOf } from '#shared/time/business-day.ts';
import { readStore } from '../settings/store.ts';
import { enterPayment } from './enter-payment.ts';
import { nextNumber } from './numbering.ts';
import { paymentsOf } from './pay-bill.ts';

/** Gives back exactly what the invoice charged for these items, tax included, the way it was paid. */
export async function creditItems(
  context: CommandContext,
  billId: string,
  items: readonly OrderItemRow[],
  reason: string | null,
): Promise<void> {
  const { db, user } = context;
  const itemIds = new Set(items.map((item) => item.id));
  const billLines = await db.selectFrom('billLines').selectAll().where('billId', '=', billId).execute();
  const lines = billLines
    .filter((line) => itemIds.has(line.orderItemId))
    .map(({ id, orderItemId, quantity, subtotal, taxTotal, total, taxes }) => ({
      billLineId: id,
      orderItemId,
      quantity,
      subtotal,
      taxTotal,
      total,
      taxes,
    }));

  const id = newId();
  const { currency } = await db.get('invoices', billId);
  const businessDay = businessDayOf(db.now, await readStore(db));
  const totals = addUp(lines);
  const number = await nextNumber(db, 'creditNotes');
  await db.insert('creditNotes', {
    id,
    billId,
    ...number,
    ...totals,
    lines,
    reason,
    currency,
    businessDay,
    issuedAt: db.now,
    issuedBy: user.id,
  });

  const [paid] = await paymentsOf(db, billId);
  const amount = minor(0 - totals.total);
  const { paymentTypeId = null, title = null, kind = 'unspecified' } = paid ?? {};
  await enterPayment(
    context,
    { paymentTypeId, title, kind, amount, tendered: amount },
    { billId, creditNoteId: id, currency, takenAt: db.now },
  );
}
