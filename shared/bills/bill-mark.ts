import type { Order } from '#shared/api/order.ts';

/** FNV-1a. It only has to tell one bill from the next. */
function digest(text: string): string {
  let hash = 0xcbf29ce484222325n;
  for (let index = 0; index < text.length; index++)
    hash = BigInt.asUintN(64, (hash ^ BigInt(text.charCodeAt(index))) * 0x100000001b3n);
  return hash.toString(36);
}

/**
 * Stands for all that a table owes. It changes with a new round, a void, a discount, a move, a split or a payment,
 * whatever becomes of the total, and not with the kitchen's progress.
 */
export function billMark(orders: readonly Order[]): string {
  const facts = orders
    .filter(({ status, paymentStatus }) => status === 'open' && paymentStatus === 'pending')
    .map(({ id, tableId, items, shares = [] }) =>
      JSON.stringify([
        id,
        tableId,
        items
          .filter(({ status }) => status !== 'cancelled')
          .map((item) => [
            item.id,
            item.quantity,
            item.price,
            item.seat,
            item.discount,
            item.serviceThousandths,
          ]),
        shares.map((share) => [share.id, share.payments.map((payment) => payment.id)]),
      ]),
    );
  return digest(facts.sort().join());
}
