import type { CommandContext } from '#core/http/api.ts';
import type { billsApi } from '#shared/api/bills.ts';
import type { Received, ReplyOf } from '#shared/api/endpoint.ts';
import { formatMoney, minor, toMajor, toMinor, type Minor } from '#shared/money/money.ts';
import { Refusal } from '#shared/refusal.ts';
import { loadOrders } from '../orders/load-orders.ts';
import type { Paper } from '../paper.ts';
import { leftOn, shareOf } from './bill-for.ts';
import { invoiceNo } from './numbering.ts';
import { billToPay, takePayment } from './pay-bill.ts';
import { changeOf } from './share-view.ts';
import { checkFresh } from './stale-bill.ts';
import { tenderFor } from './tender.ts';

/** One of any number of payments, for a whole bill or for one share of it. */
export async function payPart(
  context: CommandContext,
  paper: Paper,
  asked: Received<typeof billsApi.pay>,
): Promise<ReplyOf<typeof billsApi.pay>> {
  const { db } = context;
  const orders = await loadOrders(db, asked.orderIds);
  const { currency, ...whole } = billToPay(orders);
  await checkFresh(db, orders, asked.seen);
  const bill = asked.shareId ? shareOf(whole, asked.shareId) : whole;
  const written = (amount: Minor): string => formatMoney(toMajor(amount, currency), currency);

  const due = leftOn(bill).total;
  if (toMinor(asked.due, currency) !== due)
    throw new Refusal(409, `What is left to pay is now ${written(due)}. Nothing was charged.`, {
      stale: true,
    });
  const amount = asked.amount == null ? due : toMinor(asked.amount, currency);
  if (amount > due) throw new Refusal(400, `Only ${written(due)} is left to pay.`);
  if (amount === 0 && due > 0) throw new Refusal(400, 'A payment must be more than nothing.');

  const tender = await tenderFor(db, asked, { amount, currency, settles: amount === due });
  const invoice = (await takePayment(context, paper, bill, { tender, due })).invoices.at(-1);
  const left = minor(due - amount);
  return {
    message:
      invoice && left === 0 ? `Paid. Invoice ${invoiceNo(invoice)}.` : `${written(left)} is left to pay.`,
    invoiceId: invoice?.id ?? null,
    invoiceNo: invoice ? invoiceNo(invoice) : null,
    total: toMajor(amount, currency),
    change: toMajor(changeOf(tender), currency),
    left: toMajor(left, currency),
  };
}
