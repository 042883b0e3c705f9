import type { CommandContext } from '#core/http/api.ts';
import type { billsApi } from '#shared/api/bills.ts';
import type { Done, Received } from '#shared/api/endpoint.ts';
import { formatMoney, minor, sum, toMajor, type Minor } from '#shared/money/money.ts';
import { Refusal } from '#shared/refusal.ts';
import { needManager } from '../approvals/need-manager.ts';
import { audit } from '../audit/audit.ts';
import { nameOrders } from '../audit/name-sale.ts';
import { loadOrders } from '../orders/load-orders.ts';
import type { Paper } from '../paper.ts';
import { sharesOf } from './bill-for.ts';
import { enterPayment } from './enter-payment.ts';
import { fixShares, withFellows } from './fix-shares.ts';
import { isUntouched, loadShares } from './load-shares.ts';
import { followShares } from './pay-shares.ts';

const back = (amount: Minor): Minor => minor(0 - amount);

/** Enters the opposite payment, tip and all. Both stay in the books. */
export async function reversePayment(
  context: CommandContext,
  paper: Paper,
  { paymentId, reason, tillId }: Received<typeof billsApi.reversePayment>,
): Promise<Done> {
  const { db } = context;
  const payment = await db.find('payments', paymentId);
  if (!payment) throw new Refusal(404, `There is no payment with the id ${paymentId}.`);
  const { billId, currency } = payment;
  const [share] = await loadShares(db, [billId]);
  if (!share || share.invoice) throw new Refusal(409, 'That payment is on an invoice. Refund it instead.');
  if (!share.payments.some(({ id }) => id === paymentId))
    throw new Refusal(409, 'That payment has already been given back.');
  needManager(context, 'give back a payment');

  const [amount, tip, rounding] = [back(payment.amount), back(payment.tip), back(payment.rounding)];
  const tendered = sum([amount, tip, rounding]);
  await enterPayment(
    context,
    { ...payment, amount, tip, rounding, tendered, tillId },
    { billId, creditNoteId: null, reversesId: paymentId, currency, takenAt: db.now },
  );
  await paper.billPaid(context, { invoiceIds: [], inCash: payment.kind === 'cash', tillId });

  const covered = await loadOrders(
    db,
    share.lines.map(({ orderId }) => orderId),
  );
  const orders = await withFellows(db, covered);
  const [only, other] = sharesOf(orders);
  // A bill that only this payment had fixed can be changed again.
  if (only && !other && isUntouched(only)) await fixShares(context, orders, [], []);
  else
    await followShares(
      db,
      orders.map(({ id }) => id),
    );
  const detail = `${payment.title ?? 'A'} payment reversed before the bill was settled`;
  await audit(context, {
    kind: 'refund',
    subject: nameOrders(covered),
    detail,
    reason,
    amount: back(tendered),
    currency,
  });
  return { message: `Give back ${formatMoney(toMajor(back(tendered), currency), currency)}.` };
}
