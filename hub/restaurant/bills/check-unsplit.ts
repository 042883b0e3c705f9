import type { Reader } from '#core/db/reader.ts';
import type { OrderRow } from '#core/db/tables.ts';
import { Refusal } from '#shared/refusal.ts';
import { isSplit, isUntouched, loadShares } from './load-shares.ts';

/** Refuses while a split or a part-payment has fixed what any of these orders comes to. */
export async function checkUnsplit(db: Reader, orders: readonly OrderRow[]): Promise<void> {
  const order = orders.find(isSplit);
  if (!order) return;
  const bill = `The bill for token ${order.tokenLabel}`;
  throw new Refusal(
    409,
    (await loadShares(db, order.shareIds)).every(isUntouched)
      ? `${bill} is split. Join it again first.`
      : `${bill} is partly paid, so its amounts are fixed. Take the rest, and then refund what is not owed.`,
  );
}
