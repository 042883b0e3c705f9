import type { Reader } from '#core/db/reader.ts';
import type { InvoiceRow, PaymentRow } from '#core/db/tables.ts';
import type { CommandContext } from '#core/http/api.ts';
import { formatMoney, minor, sum, toMajor, toMinor, type Minor } from '#shared/money/money.ts';
import { totalsInMajor, type Totals } from '#shared/money/pricing.ts';
import { Refusal } from '#shared/refusal.ts';
import { findListed } from '../listed.ts';
import type { LoadedOrder } from '../orders/load-orders.ts';
import { checkMove } from '../orders/move-order.ts';
import type { Paper } from '../paper.ts';
import { billFor } from './bill-for.ts';
import type { Tender } from './enter-payment.ts';
import { issueInvoice } from './issue-invoice.ts';
import { invoiceNo } from './numbering.ts';

/** The totals that the cashier was shown, and how the guest pays. */
export interface Offer extends Totals<number> {
  paymentTypeId?: string | null;
  tendered?: number | null;
  tillId?: string | null;
}

export interface Paid {
  invoiceId: string;
  invoiceNo: string;
  total: number;
  change: number;
}

function checkTotals(offer: Offer, bill: Totals, currency: string): void {
  if (
    (['subtotal', 'taxTotal', 'total'] as const).every(
      (name) => toMinor(offer[name], currency) === bill[name],
    )
  )
    return;
  const right = totalsInMajor(bill, currency);
  const [subtotal, tax, total] = [right.subtotal, right.taxTotal, right.total].map((amount) =>
    formatMoney(amount, currency),
  );
  // The two calls that take payment each have their own name for the subtotal.
  const details = { ...right, netTotal: right.subtotal, subTotal: right.subtotal };
  throw new Refusal(
    409,
    `The totals differ from the bill, which is ${total} (${subtotal} and ${tax} tax). Nothing was charged.`,
    details,
  );
}

async function tenderFor(db: Reader, offer: Offer, amount: Minor, currency: string): Promise<Tender> {
  const type = offer.paymentTypeId ? await findListed(db, 'paymentTypes', offer.paymentTypeId) : null;
  if (type === undefined)
    throw new Refusal(400, `There is no payment type with the id ${offer.paymentTypeId}.`);
  if (type?.isActive === false) throw new Refusal(400, `The payment type ${type.title} is switched off.`);

  const tendered = offer.tendered == null ? amount : toMinor(offer.tendered, currency);
  if (tendered < amount) {
    throw new Refusal(
      400,
      `The amount tendered is less than the total of ${formatMoney(toMajor(amount, currency), currency)}.`,
    );
  }
  if (tendered > amount && type && type.kind !== 'cash')
    throw new Refusal(400, `${type.title} gives no change. Only cash does.`);
  return {
    paymentTypeId: type?.id ?? null,
    title: type?.title ?? null,
    kind: type?.kind ?? 'unspecified',
    amount,
    tendered,
    tillId: offer.tillId,
  };
}

export function changeOf({ tendered, amount }: Pick<PaymentRow, 'tendered' | 'amount'>): Minor {
  return minor(tendered - amount);
}

function paidWith(invoice: InvoiceRow, payments: readonly Tender[]): Paid {
  const { id, total, currency } = invoice;
  return {
    invoiceId: id,
    invoiceNo: invoiceNo(invoice),
    total: toMajor(total, currency),
    change: toMajor(sum(payments.map(changeOf)), currency),
  };
}

export function paymentsOf(db: Reader, billId: string): Promise<PaymentRow[]> {
  return db
    .selectFrom('payments')
    .selectAll()
    .where('billId', '=', billId)
    .where('creditNoteId', 'is', null)
    .orderBy('id')
    .execute();
}

export async function paidBefore(db: Reader, billId: string): Promise<Paid> {
  return paidWith(await db.get('invoices', billId), await paymentsOf(db, billId));
}

/** Takes payment for the unpaid ones among these orders and issues one invoice. Answers them as they now are. */
export async function payBill(
  context: CommandContext,
  paper: Paper,
  orders: readonly LoadedOrder[],
  offer: Offer,
): Promise<{ paid: Paid; orders: LoadedOrder[] }> {
  const { db } = context;
  const bill = billFor(orders);
  const [first] = bill.orders;
  if (!first) {
    for (const order of orders) checkMove(order, 'pay');
    throw new Refusal(409, 'There is nothing to pay.');
  }
  checkTotals(offer, bill, first.currency);
  const tender = await tenderFor(db, offer, bill.total, first.currency);
  const issued = await issueInvoice(context, bill, tender, db.now);
  await paper.billPaid(context, {
    invoiceId: issued.invoice.id,
    inCash: tender.kind === 'cash',
    tillId: offer.tillId,
  });
  return { paid: paidWith(issued.invoice, [tender]), orders: issued.orders };
}
