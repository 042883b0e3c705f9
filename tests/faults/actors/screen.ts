import { LiveOrders } from '#kit/live/live-orders.ts';
import { concernsKitchen } from '#kitchen/tickets.ts';
import type { Order } from '#shared/api/order.ts';
import { ordersApi } from '#shared/api/orders.ts';
import { boardMessage, type BoardToken, orderMessage } from '#shared/live/protocol.ts';
import type { Json } from '#tests/support/client.ts';
import type { Owner } from '#tests/support/owner.ts';
import type { Entry, Sighting } from '../checks/screens.ts';
import { type Device, on } from './device.ts';

const FEEDS = {
  orders: () => new LiveOrders<Order>({ view: 'orders', message: orderMessage, keep: isOpen }),
  kitchen: () =>
    new LiveOrders<Order>({
      view: 'kitchen',
      message: orderMessage,
      keep: concernsKitchen,
    }),
  board: () =>
    new LiveOrders<BoardToken>({
      view: 'board',
      message: boardMessage,
      keep: ({ state }) => state !== 'gone',
    }),
};

type View = keyof typeof FEEDS;

export interface Screen<Shown extends Entry = Entry> {
  name: string;
  view: View;
  shown: () => readonly Shown[];
  switchOff: () => void;
}

function isOpen({ status }: Order): boolean {
  return status === 'open';
}

/** The screens' own connection and order store, with nothing drawn. */
export function switchOn(device: Device, view: 'orders' | 'kitchen'): Screen<Order>;
export function switchOn(device: Device, view: 'board'): Screen<BoardToken>;
export function switchOn(device: Device, view: View): Screen {
  const live = FEEDS[view]();
  const release = on(device, live.hold);
  return {
    name: device.name,
    view,
    shown: () => live.useOrders.getState() ?? [],
    switchOff: () => on(device, release),
  };
}

async function snapshotOf(owner: Owner, view: View): Promise<Json> {
  const listener = await owner.listen(`?view=${view}`);
  const snapshot = await listener.next('snapshot');
  listener.socket.terminate();
  return snapshot;
}

/** What each screen shows, beside what the hub tells a newcomer over a sound line. */
export async function lookAt(screens: readonly Screen[], owner: Owner): Promise<Sighting[]> {
  const entriesOf = (message: { type: string; orders?: Entry[] }): Entry[] => message.orders ?? [];
  const truth = {
    orders: ordersApi.list.reply.parse(await owner.get('/orders')).flatMap(({ orders }) => orders),
    kitchen: entriesOf(orderMessage.parse(await snapshotOf(owner, 'kitchen'))),
    board: entriesOf(boardMessage.parse(await snapshotOf(owner, 'board'))),
  };
  return screens.map(({ name, view, shown }) => ({ screen: name, shown: shown(), hub: truth[view] }));
}
