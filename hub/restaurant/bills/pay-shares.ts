import type { InvoiceRow } from '#core/db/tables.ts';
import type { Writer } from '#core/db/writer.ts';
import type { CommandContext } from '#core/http/api.ts';
import { minor, ZERO } from '#shared/money/money.ts';
import { joinLines } from '#shared/money/split.ts';
import { loadOrders, type LoadedOrder } from '../orders/load-orders.ts';
import { moveOrder } from '../orders/move-order.ts';
import { sharesOf, type Bill } from './bill-for.ts';
import { enterPayment, type Tender } from './enter-payment.ts';
import { fixShares, withFellows } from './fix-shares.ts';
import { writeInvoice } from './issue-invoice.ts';
import { covers, dueOn, isUntouched, type LoadedShare } from './load-shares.ts';

/** Marks an order paid by these of its shares, the last of whose invoices becomes its own. */
export function markPaid(
  db: Writer,
  order: LoadedOrder,
  shares: readonly LoadedShare[],
): Promise<LoadedOrder> {
  const invoices = shares.flatMap(({ invoice }) => invoice ?? []);
  const last = invoices.sort((a, b) => a.issuedAt - b.issuedAt || a.number - b.number).at(-1);
  return moveOrder(db, { ...order, shares: undefined }, 'pay', {
    billId: last?.id,
    shareIds: shares.map(({ id }) => id),
  });
}

/** Tells every screen of a change to these orders' shares. One whose lines are all invoiced is paid. */
export async function followShares(db: Writer, orderIds: readonly string[]): Promise<LoadedOrder[]> {
  const followed: LoadedOrder[] = [];
  for (const order of await loadOrders(db, orderIds)) {
    const own = sharesOf([order]).filter((share) => covers(share, order));
    const isPaid = own.length > 0 && own.every(({ invoice }) => invoice);
    followed.push(await (isPaid ? markPaid(db, order, own) : moveOrder(db, order, 'changeItems')));
  }
  return followed;
}

/** The shares that a payment goes to. All that has no payment yet becomes one, so that it makes one invoice. */
async function gather(
  context: CommandContext,
  bill: Bill,
  orders: readonly LoadedOrder[],
): Promise<LoadedShare[]> {
  const untouched = bill.shares.filter(isUntouched);
  const begun = bill.shares.filter((share) => !isUntouched(share));
  const isOne = bill.lines.length === 0 && untouched.length < 2;
  // A lost hub may have invoiced a share that it made, and an invoice has its share's id. So that is made anew.
  const { epoch } = await context.db.tenant();
  if (isOne && untouched.every((share) => share.epoch === epoch)) return [...begun, ...untouched];
  const seat = isOne ? (untouched[0]?.seat ?? null) : null;
  const lines = [...joinLines(untouched.flatMap((share) => share.lines)), ...bill.lines];
  const kept = sharesOf(orders).filter(({ id }) => !untouched.some((share) => share.id === id));
  return [...begun, ...(await fixShares(context, orders, kept, [{ seat, lines }]))];
}

/** Puts a payment towards a bill, share by share. Each share that it covers becomes an invoice. */
export async function payShares(
  context: CommandContext,
  bill: Bill,
  tender: Tender,
): Promise<{ invoices: InvoiceRow[]; orders: LoadedOrder[] }> {
  const { db } = context;
  const concerned = bill.orders.filter(
    ({ id, shareIds }) => shareIds ?? bill.lines.some((line) => line.orderId === id),
  );
  const orders = await withFellows(db, concerned);
  const shares = await gather(context, bill, orders);
  const invoices: InvoiceRow[] = [];
  let rest = tender.amount;
  for (const [index, share] of shares.entries()) {
    const { id: billId, currency, lines } = share;
    const amount = minor(Math.min(rest, dueOn(share)));
    rest = minor(rest - amount);
    const next = shares[index + 1];
    const isLast = !next || (rest === 0 && dueOn(next) > 0);
    // The tip, the rounding and the change go with the last part.
    const part = isLast
      ? { ...tender, amount, tendered: minor(tender.tendered - tender.amount + amount) }
      : { ...tender, amount, tendered: amount, tip: ZERO, rounding: ZERO };
    await enterPayment(context, part, { billId, creditNoteId: null, currency, takenAt: db.now });
    if (amount === dueOn(share)) {
      const covered = orders.filter((order) => covers(share, order));
      invoices.push(await writeInvoice(context, billId, { lines, orders: covered }, db.now));
    }
    if (isLast) break;
  }
  const orderIds = orders.map(({ id }) => id);
  return { invoices, orders: await followShares(db, orderIds) };
}
