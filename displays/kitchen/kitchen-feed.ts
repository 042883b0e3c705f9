import { create } from 'zustand';
import { chime } from '#kit/device/chime.ts';
import { LiveOrders } from '#kit/live/live-orders.ts';
import type { Order } from '#shared/api/order.ts';
import { orderMessage } from '#shared/live/protocol.ts';
import {
  hasLeftovers,
  isNews,
  concernsKitchen,
  ticketsOf,
  tidied,
  type Post,
  type Ticket,
} from './tickets.ts';

// Longer than the pause between two taps of a cook who is working down a column.
const HANDS_OFF_MS = 1200;

export const live = new LiveOrders<Order>({
  view: 'kitchen',
  message: orderMessage,
  keep: concernsKitchen,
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

export const usePost = create<Post>(() => ({ stationId: null, stations: [], hasExpo: false }));

function writeTickets(): void {
  const orders = live.useOrders.getState();
  if (!orders) return;
  const tickets = ticketsOf(orders, useTickets.getState() ?? [], usePost.getState());
  useTickets.setState(tickets, true);
  if (tidying === undefined && tickets.some(hasLeftovers)) holdTicketsStill();
}

live.useOrders.subscribe(writeTickets);

export function setPost(change: Partial<Post>): void {
  // Another station's tickets have no places to keep.
  if ('stationId' in change && change.stationId !== usePost.getState().stationId)
    useTickets.setState((tickets) => tickets && [], true);
  usePost.setState(change);
  writeTickets();
}

live.onChange((order, before) => {
  if (isNews(order, before, usePost.getState())) chime('ticket');
});
