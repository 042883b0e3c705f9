import type { CommandContext, Context } from '#core/http/api.ts';
import type { Received } from '#shared/api/endpoint.ts';
import type { LooseEnds, ShiftReport, StoredZ } from '#shared/api/shift-report.ts';
import type { shiftsApi } from '#shared/api/shifts.ts';
import { formatMoney, minor, sum, toMajor, toMinor } from '#shared/money/money.ts';
import { orderCan } from '#shared/orders/order-machine.ts';
import { Refusal } from '#shared/refusal.ts';
import { audit } from '../audit/audit.ts';
import { billFor, linesLeftOn } from '../bills/bill-for.ts';
import type { CartRelay } from '../live/cart-relay.ts';
import { openOrders, type LoadedOrder } from '../orders/load-orders.ts';
import { listTills } from '../screens/tills.ts';
import { readStore } from '../settings/store.ts';
import { checkOpen, exactCash } from './cash.ts';
import { takeInWaiting } from './entries.ts';
import { shiftToHandle, tillAsking, tillTitle } from './holders.ts';
import { figuresOf, reportOf, zNo } from './shift-report.ts';
import { staffNames, total } from './takings.ts';

type Count = Received<typeof shiftsApi.close>;

/** A share may cover other orders too. */
function leftToPay(order: LoadedOrder): number {
  const lines = linesLeftOn(billFor([order])).filter(({ orderId }) => orderId === order.id);
  return toMajor(total(lines, 'total'), order.currency);
}

/** It names no guest: a Z is never changed, so the name could not be erased. */
export async function readLooseEnds(
  context: Context,
  carts: CartRelay,
  tillId: string | null | undefined,
): Promise<LooseEnds> {
  const { db } = context;
  const asking = await tillAsking(context, tillId);
  const unpaid = (await openOrders(db)).filter((order) => orderCan(order, 'pay'));
  return {
    unpaidOrders: unpaid.map((order) => ({
      token: order.tokenLabel,
      table: order.table?.title ?? null,
      currency: order.currency,
      total: leftToPay(order),
    })),
    offlineTills: (await listTills(db, carts))
      .filter(({ id, online }) => !online && id !== asking?.id)
      .map(tillTitle),
  };
}

function piecesOf({ pieces = [], counted }: Count, currency: string): StoredZ['drawer']['pieces'] {
  const exact = pieces.map(({ value, count }) => ({ value: exactCash(value, currency), count }));
  const worth = toMajor(sum(exact.map(({ value, count }) => minor(value * count))), currency);
  if (exact.length > 0 && worth !== counted) {
    const [found, said] = [worth, counted].map((amount) => formatMoney(amount, currency));
    throw new Refusal(400, `The notes and coins add up to ${found}, not ${said}.`);
  }
  return exact;
}

export async function closeShift(
  context: CommandContext,
  carts: CartRelay,
  asked: Count,
): Promise<ShiftReport> {
  const { db, user } = context;
  const shift = await shiftToHandle(context, asked, "close another till's or waiter's shift");
  checkOpen(shift);
  const { currency } = shift;
  const counted = exactCash(asked.counted, currency);
  const pieces = piecesOf(asked, currency);
  const looseEnds = await readLooseEnds(context, carts, asked.tillId);
  const { unpaidOrders, offlineTills } = looseEnds;
  if (!asked.despiteLooseEnds && unpaidOrders.length + offlineTills.length > 0)
    throw new Refusal(
      409,
      'There are unpaid orders or offline tills. Look at them before closing.',
      looseEnds,
    );

  await takeInWaiting(db);
  const { takings, drawer } = await figuresOf(db, shift);
  const { storeName, timeZone } = await readStore(db);
  const overShort = minor(counted - drawer.expected);
  const z: StoredZ = {
    storeName,
    timeZone,
    openedBy: (await staffNames(db))(shift.openedBy),
    closedBy: user.name,
    takings,
    drawer: { ...drawer, counted, overShort, pieces },
    looseEnds: {
      offlineTills,
      unpaidOrders: unpaidOrders.map((order) => ({ ...order, total: toMinor(order.total, order.currency) })),
    },
  };
  const { invoiceSeries: series } = await db.tenant();
  const closing = {
    closedAt: db.now,
    series,
    number: await db.nextNumber('shifts', 'number', { series }),
    z,
  };
  await db.update('shifts', shift.id, closing);
  const outcome = overShort === 0 ? 'exact' : overShort > 0 ? 'over' : 'short';
  await audit(context, {
    kind: 'shift',
    subject: shift.title,
    detail: `Closed as ${zNo(closing)}, ${outcome}`,
    amount: minor(Math.abs(overShort)),
    currency,
  });
  return reportOf(db, { ...shift, ...closing });
}
