import type { ShareLine } from '#core/db/tables.ts';
import type { CommandContext } from '#core/http/api.ts';
import type { billsApi } from '#shared/api/bills.ts';
import type { Done, Received } from '#shared/api/endpoint.ts';
import { weigh, type Sharable } from '#shared/bills/split-plan.ts';
import { joinLines, splitLines } from '#shared/money/split.ts';
import { Refusal } from '#shared/refusal.ts';
import { loadOrders, type LoadedOrder } from '../orders/load-orders.ts';
import { billFor, priceOrders, sharesOf } from './bill-for.ts';
import { fixShares, withFellows } from './fix-shares.ts';
import { isUntouched, type LoadedShare } from './load-shares.ts';
import { checkFresh } from './stale-bill.ts';

interface Pool {
  orders: LoadedOrder[];
  /** Shares with a payment. */
  kept: LoadedShare[];
  /** Everything else. */
  lines: ShareLine[];
}

/** Once anyone has paid, the rest stays as it was fixed, so that the invoices add up to the bill. */
function poolOf(unpaid: readonly LoadedOrder[]): Pool {
  const { orders, lines, shares } = billFor(unpaid);
  const kept = sharesOf(orders).filter((share) => !isUntouched(share));
  if (kept.length === 0) return { orders, kept, lines: priceOrders(orders) };
  const fixed = shares.filter(isUntouched).flatMap((share) => share.lines);
  return { orders, kept, lines: [...joinLines(fixed), ...lines] };
}

export async function splitBill(
  context: CommandContext,
  { orderIds, plan, seen }: Received<typeof billsApi.split>,
): Promise<Done> {
  const { db } = context;
  const asked = await loadOrders(db, orderIds);
  await checkFresh(db, asked, seen);
  const { orders, kept, lines } = poolOf(await withFellows(db, asked));
  if (lines.length === 0)
    throw new Refusal(409, 'There is nothing left to split. A share with a payment stays as it is.');

  const seatOf = new Map(orders.flatMap(({ items }) => items).map(({ id, seat }) => [id, seat]));
  const seated = (line: ShareLine): Sharable => ({ ...line, seat: seatOf.get(line.orderItemId) ?? null });
  const { seats, weightsOf } = weigh(plan, lines.map(seated));
  const parts = splitLines(lines, (line) => weightsOf(seated(line)))
    .map((part, index) => ({ seat: seats[index] ?? null, lines: part }))
    .filter((part) => part.lines.length > 0);
  if (parts.length < 2) throw new Refusal(400, 'That puts everything on one share. A split needs two.');
  await fixShares(context, orders, kept, parts);
  return { message: `Bill split ${parts.length} ways.` };
}

export async function joinBill(
  context: CommandContext,
  { orderIds, seen }: Received<typeof billsApi.join>,
): Promise<Done> {
  const { db } = context;
  const asked = await loadOrders(db, orderIds);
  await checkFresh(db, asked, seen);
  // A later round stays apart, so that it can still be changed.
  const { orders, kept, lines } = poolOf((await withFellows(db, asked)).filter(({ shareIds }) => shareIds));
  await fixShares(context, orders, kept, kept.length > 0 && lines.length > 0 ? [{ seat: null, lines }] : []);
  return { message: 'Bill joined.' };
}
