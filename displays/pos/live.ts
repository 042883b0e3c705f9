import { LiveOrders } from '#kit/live/live-orders.ts';
import type { ReplyOf } from '#shared/api/endpoint.ts';
import { ordersApi } from '#shared/api/orders.ts';
import { posApi } from '#shared/api/pos.ts';
import { orderMessage } from '#shared/live/protocol.ts';

/** The one socket that the till and the Orders screen share. */
export const live = new LiveOrders({
  view: 'orders',
  message: orderMessage,
  keep: (order) => order.status === 'open',
});

export const READ_SHOP = {
  endpoint: posApi.init,
  sent: {},
  topics: ['menu', 'settings', 'tables', 'printers'],
} as const;

export const READ_SETTINGS = {
  endpoint: ordersApi.init,
  sent: {},
  topics: ['settings', 'printers'],
} as const;

export const READ_SEATING = {
  endpoint: posApi.occupiedTables,
  sent: {},
  topics: ['tables', 'reservations'],
} as const;

/** The menu, tables and settings that a till sells from. */
export type Shop = ReplyOf<typeof posApi.init>;
export type Settings = ReplyOf<typeof ordersApi.init>;
