import type { Reader } from '#core/db/reader.ts';
import type { InvoiceRow, OrderRow, PaymentRow, ShareRow } from '#core/db/tables.ts';
import { minor, sum, type Minor } from '#shared/money/money.ts';
import { addUp } from '#shared/money/pricing.ts';

export interface LoadedShare extends ShareRow {
  payments: PaymentRow[];
  /** Null while it is open. */
  invoice: InvoiceRow | null;
}

/** The payments that stand: no refund, and none that was reversed. */
export async function paymentsOf(db: Reader, billId: string): Promise<PaymentRow[]> {
  const entered = await db.findAll('payments', { billId }, 'id');
  const reversed = new Set(entered.map(({ reversesId }) => reversesId));
  return entered.filter(
    ({ id, creditNoteId, reversesId }) => !creditNoteId && !reversesId && !reversed.has(id),
  );
}

export async function loadShares(db: Reader, ids: readonly string[]): Promise<LoadedShare[]> {
  const shares: LoadedShare[] = [];
  for (const share of await db.findEach('shares', ids)) {
    const invoice = (await db.find('invoices', share.id)) ?? null;
    shares.push({ ...share, invoice, payments: await paymentsOf(db, share.id) });
  }
  return shares.sort((a, b) => a.number - b.number || a.id.localeCompare(b.id));
}

/** Its amounts are fixed in shares, of which some are still to pay. */
export function isSplit<Order extends OrderRow>(order: Order): order is Order & { shareIds: string[] } {
  return order.shareIds !== null && order.status === 'open' && order.paymentStatus === 'pending';
}

export const paidOn = ({ payments }: LoadedShare): Minor => sum(payments.map(({ amount }) => amount));

export const dueOn = (share: LoadedShare): Minor =>
  minor(Math.max(0, addUp(share.lines).total - paidOn(share)));

/** Only such a share can be joined or split again. */
export const isUntouched = ({ invoice, payments }: LoadedShare): boolean => !invoice && payments.length === 0;

export const covers = ({ lines }: ShareRow, { id }: Pick<OrderRow, 'id'>): boolean =>
  lines.some(({ orderId }) => orderId === id);
