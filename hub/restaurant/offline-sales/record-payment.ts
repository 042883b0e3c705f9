import type { OfflineSale } from '#shared/api/offline-sales.ts';
import { formatMoney, minor, sum, toMajor, toMinor } from '#shared/money/money.ts';
import { billFor, leftOn } from '../bills/bill-for.ts';
import { issueInvoice } from '../bills/issue-invoice.ts';
import { invoiceNo } from '../bills/numbering.ts';
import type { LoadedOrder } from '../orders/load-orders.ts';
import { actingAs, timeOf, type Replay } from './replay.ts';

type Payment = NonNullable<OfflineSale['payment']>;

/** Records money that a till has taken. Where the order cannot take it, a manager is told of it instead. */
export async function recordPayment(
  replay: Replay,
  order: LoadedOrder,
  payment: Payment,
): Promise<LoadedOrder> {
  const { context, sale, differences } = replay;
  const { currency } = order;
  const andTip = payment.tip ? ` and a tip of ${formatMoney(payment.tip, sale.currency)}` : '';
  const taken = `The till took ${formatMoney(payment.total, sale.currency)}${andTip}`;
  const chargedAs = (total: number): boolean =>
    sale.currency === currency && toMinor(payment.total, currency) === total;

  if (order.billId !== null) {
    const invoice = await context.db.get('invoices', order.billId);
    // Paid as it was placed: this very payment, whose answer was lost.
    const isThisOne = invoice.issuedAt === order.placedAt && chargedAs(invoice.total);
    if (!isThisOne) differences.push(`${taken}, but invoice ${invoiceNo(invoice)} had paid for it already.`);
    return order;
  }
  const bill = billFor([order]);
  if (bill.orders.length === 0) {
    differences.push(`${taken}, but the order had been cancelled. That money is on no invoice.`);
    return order;
  }
  if (bill.shares.length > 0) {
    differences.push(`${taken}, but the bill had been split or partly paid. That money is on no invoice.`);
    return order;
  }
  const { total } = leftOn(bill);
  if (!chargedAs(total))
    differences.push(`${taken}, but the invoice is for ${formatMoney(toMajor(total, currency), currency)}.`);

  const { type } = payment;
  // The token's letter is that of the till which rang it, even if another has handed it in.
  const [till] = await context.db.findAll('tills', { letter: sale.tokenLabel.replace(/\d+$/, '') }, 'id');
  const [tip, rounding] = [toMinor(payment.tip ?? 0, currency), toMinor(payment.rounding ?? 0, currency)];
  const tender = {
    paymentTypeId: type?.id ?? null,
    title: type?.title ?? null,
    tillId: till?.id,
    kind: type?.kind ?? ('unspecified' as const),
    amount: total,
    tip,
    rounding,
    tendered: minor(Math.max(sum([total, tip, rounding]), toMinor(payment.tendered ?? 0, currency))),
  };
  const paidAt = Math.max(order.placedAt, await timeOf(replay, payment.takenAt ?? sale.soldAt));
  const cashier = await actingAs(replay, payment.takenBy ?? sale.soldBy);
  return (await issueInvoice(cashier, bill, tender, paidAt)).orders[0] ?? order;
}
