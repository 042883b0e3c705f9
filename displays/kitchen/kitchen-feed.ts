import { create } from 'zustand';
import { chime } from '#kit/device/chime.ts';
import { LiveOrders } from '#kit/live/live-orders.ts';
import type { Order } from '#shared/api/order.ts';
import { orderMessage } from '#shared/live/protocol.ts';
import { hasLeftovers, isUnseenCancellation, needsCook, ticketsOf, tidied, type Ticket } from './tickets.ts';

// Longer than the pause between two taps of a cook who is working down a column.
const HANDS_OFF_MS = 1200;

export const live = new LiveOrders<Order>({
  view: 'kitchen',
  message: orderMessage,
  keep: (order) => order.status === 'open' || needsCook(order),
});

/** Null until the hub has been heard. */
export const useTickets = create<readonly Ticket[] | null>(() => null);

let tidying: number | undefined;

/** Call at every touch. Tickets close ranks only once hands have been off the screen for a moment. */
export function holdTicketsStill(): void {
  clearTimeout(tidying);
  tidying = window.setTimeout(() => {
    tidying = undefined;
    useTickets.setState((tickets) => (tickets?.some(hasLeftovers) ? tidied(tickets) : tickets), true);
  }, HANDS_OFF_MS);
}

let today: string | undefined;

function writeTickets(): void {
  const orders = live.useOrders.getState();
  if (!orders) return;
  const tickets = ticketsOf(orders, useTickets.getState() ?? [], today);
  useTickets.setState(tickets, true);
  if (tidying === undefined && tickets.some(hasLeftovers)) holdTicketsStill();
}

live.useOrders.subscribe(writeTickets);

/** Tickets from before this business day show their date. */
export function setToday(businessDay: string | undefined): void {
  today = businessDay;
  writeTickets();
}

const cancellationsIn = (order?: Order): number => order?.items.filter(isUnseenCancellation).length ?? 0;

live.onChange((order, before) => {
  const isNewTicket = needsCook(order) && !(before && needsCook(before));
  if (isNewTicket || cancellationsIn(order) > cancellationsIn(before)) chime('ticket');
});
