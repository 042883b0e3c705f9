import type { Reader } from '#core/db/reader.ts';
import type { InvoiceRow } from '#core/db/tables.ts';
import type { CommandContext } from '#core/http/api.ts';
import { formatMoney, sum, toMajor, toMinor, type Minor } from '#shared/money/money.ts';
import { totalsInMajor, type Totals } from '#shared/money/pricing.ts';
import { Refusal } from '#shared/refusal.ts';
import type { LoadedOrder } from '../orders/load-orders.ts';
import { checkMove } from '../orders/move-order.ts';
import type { Paper } from '../paper.ts';
import { billFor, leftOn, type Bill } from './bill-for.ts';
import type { Tender } from './enter-payment.ts';
import { issueInvoice } from './issue-invoice.ts';
import { paymentsOf } from './load-shares.ts';
import { invoiceNo } from './numbering.ts';
import { payShares } from './pay-shares.ts';
import { changeOf } from './share-view.ts';
import { tenderFor, type Offered } from './tender.ts';

/** The totals that the cashier was shown, and how the guest pays. */
export interface Offer extends Totals<number>, Offered {}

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

function paidWith(invoice: InvoiceRow, payments: readonly Tender[]): Paid {
  const { id, currency } = invoice;
  return {
    invoiceId: id,
    invoiceNo: invoiceNo(invoice),
    total: toMajor(sum(payments.map(({ amount }) => amount)), currency),
    change: toMajor(sum(payments.map(changeOf)), currency),
  };
}

export async function paidBefore(db: Reader, billId: string): Promise<Paid> {
  return paidWith(await db.get('invoices', billId), await paymentsOf(db, billId));
}

/** Refuses where there is nothing to pay. */
export function billToPay(orders: readonly LoadedOrder[]): Bill & { currency: string } {
  const bill = billFor(orders);
  const [first] = bill.orders;
  if (first) return { ...bill, currency: first.currency };
  for (const order of orders) checkMove(order, 'pay');
  throw new Refusal(409, 'There is nothing to pay.');
}

interface Taken {
  invoices: InvoiceRow[];
  orders: LoadedOrder[];
}

/** Takes one payment towards a bill of which `due` is left. Answers its orders as they now are. */
export async function takePayment(
  context: CommandContext,
  paper: Paper,
  bill: Bill,
  { tender, due }: { tender: Tender; due: Minor },
): Promise<Taken> {
  let taken: Taken;
  if (bill.shares.length === 0 && tender.amount === due) {
    const { invoice, orders } = await issueInvoice(context, bill, tender, context.db.now);
    taken = { invoices: [invoice], orders };
  } else taken = await payShares(context, bill, tender);
  const invoiceIds = taken.invoices.map(({ id }) => id);
  await paper.billPaid(context, { invoiceIds, inCash: tender.kind === 'cash', tillId: tender.tillId });
  return taken;
}

/** Takes all that is left on these orders. That makes one invoice, beside those of any part-paid shares. */
export async function payBill(
  context: CommandContext,
  paper: Paper,
  orders: readonly LoadedOrder[],
  offer: Offer,
): Promise<{ paid: Paid; orders: LoadedOrder[] }> {
  const { currency, ...bill } = billToPay(orders);
  const left = leftOn(bill);
  checkTotals(offer, left, currency);
  const tender = await tenderFor(context.db, offer, { amount: left.total, currency, settles: true });
  const taken = await takePayment(context, paper, bill, { tender, due: left.total });
  const invoice = taken.invoices.at(-1);
  if (!invoice) throw new Error('A bill that is paid in full has an invoice.');
  return { paid: paidWith(invoice, [tender]), orders: taken.orders };
}
