import type { OrderGroup } from '#shared/api/order.ts';
import { ordersApi } from '#shared/api/orders.ts';
import { posApi } from '#shared/api/pos.ts';
import { anyOf, chooseMeal } from './guests.ts';
import type { HubClient } from './hub-client.ts';

/** Resolves to the new order's id, or null when every table is taken. */
export async function seatParty(hub: HubClient): Promise<string | null> {
  const { storeTables, menuItems } = await hub.call(posApi.init, {});
  const { tables, reserved } = await hub.call(posApi.occupiedTables, {});
  const taken = new Set([...tables, ...reserved].map(({ tableId }) => tableId));
  const table = anyOf(storeTables.filter(({ id }) => !taken.has(id)));
  if (!table) return null;
  const cart = chooseMeal(menuItems, 'table');
  return (await hub.call(posApi.createOrder, { cart, deliveryType: 'dinein', tableId: table.id })).orderId;
}

/** Resolves to the new order's id. */
export async function takeSecondRound(hub: HubClient, tableId: string): Promise<string> {
  const cart = chooseMeal((await hub.call(posApi.init, {})).menuItems, 'secondRound');
  return (await hub.call(posApi.createOrder, { cart, deliveryType: 'dinein', tableId })).orderId;
}

export async function settleUp(hub: HubClient, { orders, orderIds }: OrderGroup): Promise<void> {
  if (orders.every(({ paymentStatus }) => paymentStatus === 'paid')) {
    await hub.call(ordersApi.complete, { orderIds });
    return;
  }
  const { paymentTypes } = await hub.call(ordersApi.init, {});
  const { subtotal, taxTotal, total } = await hub.call(ordersApi.paymentSummary, { orderIds });
  const paymentTypeId = anyOf(paymentTypes)?.id;
  await hub.call(ordersApi.payAndComplete, { orderIds, subTotal: subtotal, taxTotal, total, paymentTypeId });
}
