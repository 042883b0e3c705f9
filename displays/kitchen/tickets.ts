import { dayIfBefore } from '#kit/live/earlier-day.ts';
import type { Order, OrderItem } from '#shared/api/order.ts';
import type { Station } from '#shared/api/stations.ts';
import { groupBy } from '#shared/group-by.ts';
import { isAtStation } from '#shared/orders/at-station.ts';
import { isOnTheStove } from '#shared/orders/item-machine.ts';
import { awaitsCall, orderCan } from '#shared/orders/order-machine.ts';
import { texts } from './texts.ts';

/** Where a screen stands, which decides what it shows. */
export interface Post {
  /** Null at the expo, and in a kitchen with no stations. */
  stationId: string | null;
  stations: readonly Station[];
  hasExpo: boolean;
  /** Tickets from before this business day show their date. */
  today?: string;
}

/** How dishes came to the kitchen: with their order, fired at an instant, or not yet. Each wave is a ticket. */
export type Wave = 'sent' | number | 'held';

export interface Ticket {
  key: string;
  order: Order;
  wave: Wave;
  post: Post;
  lines: readonly OrderItem[];
  earlierDay: string | null;
  /** It stays, once made, until it is called from here. */
  toCall: boolean;
  /** Follows its order's only once hands are off the screen, since it moves the ticket. */
  rush: boolean;
  /** Finished, and holding its place only so that its neighbours do not move under a finger. */
  leaving: boolean;
}

export function dishesAt({ items }: Order, { stationId, stations }: Post): OrderItem[] {
  return items.filter(
    (item) => !item.noPreparation && (stationId === null || isAtStation(item, stationId, stations)),
  );
}

export function isUnseenCancellation(item: OrderItem): boolean {
  return !item.noPreparation && item.cancelUnseen;
}

export function concernsKitchen({ status, items }: Order): boolean {
  return status === 'open' || items.some(isUnseenCancellation);
}

export function sentAt({ wave, order }: Pick<Ticket, 'wave' | 'order'>): number {
  return typeof wave === 'number' ? wave : order.date;
}

export function nameOf({ order, earlierDay, wave }: Ticket): string {
  const token = texts.token(order.tokenLabel, earlierDay);
  return wave === 'sent' ? token : `${token}, ${wave === 'held' ? texts.held : texts.fired}`;
}

/** Longest waiting first. */
export function readyAmong(orders: readonly Order[]): Order[] {
  return orders
    .filter((order) => order.readyAt !== null && orderCan(order, 'collect'))
    .sort((a, b) => Number(a.readyAt) - Number(b.readyAt) || a.tokenNo - b.tokenNo);
}

/** Whether a change brings this post work that it did not have, a cancellation or a rush. */
export function isNews(order: Order, before: Order | undefined, post: Post): boolean {
  // Its dishes were here already, under another table.
  if (order.splitFrom && !before) return false;
  const known = new Map(before?.items.map((item) => [item.id, item]));
  return dishesAt(order, post).some((item) => {
    const was = known.get(item.id);
    if (item.cancelUnseen) return !was?.cancelUnseen;
    return isOnTheStove(item) && (!was || !isOnTheStove(was) || (order.rush && !before?.rush));
  });
}

const waveOf = ({ held, firedAt }: OrderItem): Wave => (held ? 'held' : (firedAt ?? 'sent'));
const belongsOnTicket = (item: OrderItem): boolean => item.status !== 'cancelled' || item.cancelUnseen;
const needsCook = (item: OrderItem): boolean => isOnTheStove(item) || item.cancelUnseen;
const isRush = ({ order, wave }: Pick<Ticket, 'order' | 'wave'>): boolean =>
  Boolean(order.rush) && wave !== 'held';

/** A call is for the whole order, so its latest wave waits for it: earlier ones have gone out. */
function waveToCall(order: Order, post: Post): Wave | null {
  const isUncalled = post.hasExpo && order.status === 'open' && order.readyAt === null && !order.calledAt;
  // The rule may have been switched off from afar, and that must not strand an order.
  if (post.stationId !== null || !(isUncalled || awaitsCall(order))) return null;
  const dishes = dishesAt(order, post).filter((item) => isOnTheStove(item) || item.status === 'completed');
  if (dishes.length === 0) return null;
  return Math.max(...dishes.map(({ firedAt }) => firedAt ?? 0)) || 'sent';
}

function ticketsFor(order: Order, shown: readonly Ticket[], post: Post): Ticket[] {
  const earlierDay = dayIfBefore(post.today)(order);
  const called = waveToCall(order, post);
  return [...groupBy(dishesAt(order, post), waveOf)].flatMap(([wave, dishes]) => {
    const before = shown.find((ticket) => ticket.wave === wave);
    const toCall = wave === called;
    const leaving = !toCall && wave !== 'held' && !dishes.some(needsCook);
    if (leaving && !before) return [];
    const lines = dishes.filter(
      (item) => belongsOnTicket(item) || before?.lines.some(({ id }) => id === item.id),
    );
    return {
      key: `${order.id} ${wave}`,
      order,
      wave,
      post,
      lines,
      earlierDay,
      toCall,
      leaving,
      rush: before?.rush ?? false,
    };
  });
}

const rankOf = ({ rush, wave }: Ticket): number => (rush ? 0 : wave === 'held' ? 2 : 1);

/** Rushes, then the rest, then what is held; and in each the oldest first. */
function inTurn(a: Ticket, b: Ticket): number {
  return rankOf(a) - rankOf(b) || sentAt(a) - sentAt(b) || a.order.tokenNo - b.order.tokenNo;
}

export function hasLeftovers(ticket: Ticket): boolean {
  return ticket.leaving || ticket.rush !== isRush(ticket) || !ticket.lines.every(belongsOnTicket);
}

/** Closes the gaps: finished tickets and seen cancellations go, and rushes come to the front. */
export function tidied(tickets: readonly Ticket[]): Ticket[] {
  return tickets
    .filter(({ leaving }) => !leaving)
    .map((ticket) =>
      hasLeftovers(ticket)
        ? { ...ticket, rush: isRush(ticket), lines: ticket.lines.filter(belongsOnTicket) }
        : ticket,
    )
    .sort(inTurn);
}

/**
 * The tickets for these orders, in their turn. Whatever is in `shown` keeps its place, finished or not, and a
 * ticket that did not change keeps its identity.
 */
export function ticketsOf(orders: readonly Order[], shown: readonly Ticket[], post: Post): Ticket[] {
  const byOrder = groupBy(shown, ({ order }) => order.id);
  const tickets = orders.flatMap((order) => {
    const before = byOrder.get(order.id);
    byOrder.delete(order.id);
    return before?.[0].order === order && before[0].post === post
      ? before
      : ticketsFor(order, before ?? [], post);
  });
  const closed = [...byOrder.values()].flat().map((ticket) => ({ ...ticket, leaving: true }));
  return shown.length === 0 ? tidied(tickets) : [...tickets, ...closed].sort(inTurn);
}
