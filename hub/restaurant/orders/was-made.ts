import type { OrderItemRow } from '#core/db/tables.ts';
import { isStillToMake } from '#shared/orders/item-machine.ts';

/** An item that needs no preparation is completed as it is rung, so only its delivery shows that it is used up. */
export function wasMade(item: OrderItemRow): boolean {
  return item.noPreparation ? item.status === 'delivered' : !isStillToMake(item);
}
