import * as z from 'zod';
import { SCREEN_ROLES } from '#shared/access/screen-roles.ts';
import { id, instant } from '#shared/api/fields.ts';
import { order } from '#shared/api/order.ts';
import { snakeCased } from '#shared/api/snake-cased.ts';
import { cartView } from './cart-view.ts';

export const LIVE_PATH = '/live';

/** Pages cannot see WebSocket pings, so the server says this often that it is still there. */
export const HEARTBEAT_MS = 3000;

/** Why the server closed a socket. */
export const CLOSE = { signedOut: 4401, forbidden: 4403 } as const;

/**
 * - `orders`: every open order, whole.
 * - `kitchen`: the same, and closed ones whose cancellation no cook has seen.
 * - `board`: tokens and their state, nothing else.
 * - `customer`: one till's cart.
 * - `office`: no records at all, only which topics changed.
 */
export const VIEWS = ['orders', 'kitchen', 'board', 'customer', 'office'] as const;
export type View = (typeof VIEWS)[number];

export const liveQuery = z.object({
  view: z.enum(VIEWS).optional(),
  /** An empty one is none, where coercion would read it as the start of the log. */
  cursor: z.union([z.literal('').transform(() => undefined), z.coerce.number().int().min(0)]).optional(),
  logId: z.string().optional(),
  /** On the `orders` view, the till that this socket is; on `customer`, the till to follow. */
  till: id.optional(),
  /** Whose credential to use, since a page cannot give a socket a header. */
  role: z.enum(SCREEN_ROLES).optional(),
  /** Likewise, the restaurant that it is meant for. */
  restaurant: z.string().optional(),
});

export type LiveQuery = z.output<typeof liveQuery>;

export const boardToken = snakeCased({
  id: z.string(),
  tokenNo: z.number(),
  tokenLabel: z.string(),
  businessDay: z.string(),
  state: z.enum(['preparing', 'ready', 'gone']),
  date: instant,
  readyAt: instant.nullable(),
  /** When a Ready token that nobody collects leaves the board. */
  leavesAt: instant.nullable(),
});

export type BoardToken = z.output<typeof boardToken>;

/** What a screen reads over HTTP, and should read again when told that it changed. */
export const TOPICS = [
  'menu',
  'soldOut',
  'settings',
  'tables',
  'reservations',
  'printers',
  'printQueues',
  'user',
  'troubles',
  'shifts',
] as const;
/** These change with every sale, or concern no other screen, so only the `office` view hears of them. */
const OFFICE_TOPICS = [
  'sales',
  'audit',
  'customers',
  'staff',
  'stock',
  'sync',
  'subscription',
  'enquiries',
  'webhooks',
] as const;
export type Topic = (typeof TOPICS)[number] | (typeof OFFICE_TOPICS)[number];

const seq = z.number();

/** What every view may be sent. */
export const notice = z.discriminatedUnion('type', [
  z.object({ type: z.literal('heartbeat'), seq, now: instant }),
  z.object({ type: z.literal('changed'), topics: z.array(z.string()) }),
  z.object({ type: z.literal('cart'), cart: cartView }),
  // A manager's word to one paired screen.
  z.object({ type: z.literal('identify') }),
  z.object({ type: z.literal('reload') }),
]);

export type Notice = z.output<typeof notice>;

export type OrderMessage<Entry> =
  | { type: 'snapshot'; logId: string; seq: number; now: number; orders: Entry[] }
  | { type: 'new_order' | 'order_update'; seq: number; order: Entry };

function orderMessageOf<Entry>(entry: z.ZodType<Entry>): z.ZodType<OrderMessage<Entry>> {
  return z.discriminatedUnion('type', [
    z.object({ type: z.literal('snapshot'), logId: z.string(), seq, now: instant, orders: z.array(entry) }),
    z.object({ type: z.literal(['new_order', 'order_update']), seq, order: entry }),
  ]);
}

export const orderMessage = orderMessageOf(order);
export const boardMessage = orderMessageOf(boardToken);

/** The one thing a screen sends: a till's whole cart, whenever it changes. */
export const tillMessage = z.object({ type: z.literal('cart'), cart: cartView });
