import type { PaymentRow } from '#core/db/tables.ts';
import type { Share } from '#shared/api/order.ts';
import type { Receipt } from '#shared/api/receipt.ts';
import { minor, toMajor, type Minor } from '#shared/money/money.ts';
import { addUp, totalsInMajor } from '#shared/money/pricing.ts';
import { addPortions, atMenuPrices, cutAt } from '#shared/money/split.ts';
import type { Tender } from './enter-payment.ts';
import { paidOn, type LoadedShare } from './load-shares.ts';
import { invoiceNo } from './numbering.ts';

export function changeOf({ tendered, amount, tip, rounding }: Tender): Minor {
  return minor(tendered - amount - (tip ?? 0) - (rounding ?? 0));
}

export function paymentView(payment: PaymentRow): Receipt['payments'][number] {
  const { title, kind, currency } = payment;
  return {
    title,
    kind,
    amount: toMajor(payment.amount, currency),
    tendered: toMajor(payment.tendered, currency),
    change: toMajor(changeOf(payment), currency),
    tip: toMajor(payment.tip, currency) || undefined,
    rounding: toMajor(payment.rounding, currency) || undefined,
  };
}

/** With one order's lines only, so that a table's rounds do not each repeat the whole bill. */
export function shareView(share: LoadedShare, orderId: string): Share {
  const { id, number, outOf, seat, currency, lines, invoice } = share;
  const totals = addPortions(lines);
  return {
    id,
    number,
    outOf,
    seat,
    invoiceNo: invoice && invoiceNo(invoice),
    ...totalsInMajor(totals, currency),
    discount: toMajor(totals.discount, currency),
    service: toMajor(totals.service, currency),
    left: totalsInMajor(addUp(invoice ? [] : cutAt(lines, paidOn(share)).rest), currency),
    lines: lines
      .filter((line) => line.orderId === orderId)
      .map((line) => ({
        id: line.orderItemId,
        quantity: line.quantity,
        amount: toMajor(atMenuPrices(line), currency),
      })),
    payments: share.payments.map(({ id: paymentId, title, amount, tip }) => ({
      id: paymentId,
      title,
      amount: toMajor(amount, currency),
      tip: toMajor(tip, currency),
    })),
  };
}
