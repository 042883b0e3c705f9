import { dayIfBefore } from '#kit/live/earlier-day.ts';
import type { Order, OrderItem } from '#shared/api/order.ts';
import { isStillToMake } from '#shared/orders/item-machine.ts';

export interface Ticket {
  order: Order;
  lines: readonly OrderItem[];
  earlierDay: string | null;
  /** Finished, and holding its place only so that its neighbours do not move under a finger. */
  leaving: boolean;
}

export function isToCook(item: OrderItem): boolean {
  return !item.noPreparation && isStillToMake(item);
}

export function isUnseenCancellation(item: OrderItem): boolean {
  return !item.noPreparation && item.cancelUnseen;
}

export function needsCook({ items }: Order): boolean {
  return items.some((item) => isToCook(item) || isUnseenCancellation(item));
}

function belongsOnTicket(item: OrderItem): boolean {
  return !item.noPreparation && (item.status !== 'cancelled' || item.cancelUnseen);
}

export function hasLeftovers({ leaving, lines }: Ticket): boolean {
  return leaving || !lines.every(belongsOnTicket);
}

/**
 * The tickets for these orders, oldest first. Whatever is in `shown` keeps its place, finished or not, and a
 * ticket that did not change keeps its identity.
 */
export function ticketsOf(
  orders: readonly Order[],
  shown: readonly Ticket[],
  today: string | undefined,
): Ticket[] {
  const earlierDayOf = dayIfBefore(today);
  const unmatched = new Map(shown.map((ticket) => [ticket.order.id, ticket]));
  const tickets = orders.flatMap((order): Ticket[] => {
    const before = unmatched.get(order.id);
    unmatched.delete(order.id);
    const earlierDay = earlierDayOf(order);
    if (before?.order === order && before.earlierDay === earlierDay) return [before];
    const leaving = !needsCook(order);
    if (leaving && !before) return [];
    const lines = order.items.filter(
      (item) => belongsOnTicket(item) || before?.lines.some(({ id }) => id === item.id),
    );
    return [{ order, lines, earlierDay, leaving }];
  });
  const closed = Array.from(unmatched.values(), (ticket) => ({ ...ticket, leaving: true }));
  return [...tickets, ...closed].sort(
    ({ order: a }, { order: b }) => a.date - b.date || a.tokenNo - b.tokenNo,
  );
}

/** Closes the gaps: finished tickets and seen cancellations go. */
export function tidied(tickets: readonly Ticket[]): Ticket[] {
  return tickets
    .filter(({ leaving }) => !leaving)
    .map((ticket) =>
      hasLeftovers(ticket) ? { ...ticket, lines: ticket.lines.filter(belongsOnTicket) } : ticket,
    );
}
