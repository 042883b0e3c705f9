import { kitchenApi } from '#shared/api/kitchen.ts';
import type { Order } from '#shared/api/order.ts';
import { itemCan, stateOf } from '#shared/orders/item-machine.ts';
import { orderCan } from '#shared/orders/order-machine.ts';
import type { HubClient } from './hub-client.ts';

// Seconds after ordering: a real kitchen, sped up about ten times.
const START_AT = 10;
const FINISH_AT = 60;
const EACH_FURTHER_ITEM = 9;
const COLLECT_AT = 120;

/** Does the next thing that is due on an order of this age. False when nothing is. */
export async function tendOrder(hub: HubClient, order: Order, age: number): Promise<boolean> {
  for (const [place, item] of order.items.entries()) {
    const { id } = item;
    const itemAge = age - place * EACH_FURTHER_ITEM;
    const starts = itemAge >= START_AT && itemCan(stateOf(item), 'start');
    const finishes = itemAge >= FINISH_AT && itemCan(stateOf(item), 'finish');
    if (!starts && !finishes) continue;
    await hub.call(kitchenApi.moveItem, { id, status: starts ? 'preparing' : 'completed' });
    return true;
  }
  if (age < COLLECT_AT || !orderCan(order, 'collect')) return false;
  await hub.call(kitchenApi.collect, { orderId: order.id });
  return true;
}
