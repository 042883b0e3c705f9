import { create } from 'zustand';
import type { OrderItem } from '#shared/api/order.ts';
import { itemCan, stateOf } from '#shared/orders/item-machine.ts';
import { orderCan } from '#shared/orders/order-machine.ts';
import type { Tap } from './tap-queue.ts';
import { lastTapOn, tap } from './taps.ts';
import { nameOf, type Ticket } from './tickets.ts';

type Step = 'start' | 'complete' | 'seen';

/** A cook works on while the hub is away, so a tap that is waiting counts as made. */
export function nextStep(item: OrderItem, waiting: Tap['step'] | null): Step | null {
  if (item.cancelUnseen) return waiting === 'seen' ? null : 'seen';
  if (waiting === 'complete' || waiting === 'bump') return null;
  if (itemCan(stateOf(item), 'start')) return waiting ? 'complete' : 'start';
  return itemCan(stateOf(item), 'finish') ? 'complete' : null;
}

/** The lines of a ticket whose next step is one of these. */
export function linesAt({ lines }: Ticket, ...steps: Step[]): OrderItem[] {
  return lines.filter((item) => steps.some((step) => step === nextStep(item, lastTapOn(item.id))));
}

/** A ticket as it was bumped here. */
export interface Bumped {
  orderId: string;
  name: string;
  itemIds: string[];
}

export const useLastBumped = create<Bumped | null>(() => null);

/** Finishes the dishes that the ticket shows, and no others. */
export function bump(ticket: Ticket): void {
  const itemIds = linesAt(ticket, 'start', 'complete').map(({ id }) => id);
  if (itemIds.length === 0) return;
  const bumped = { orderId: ticket.order.id, name: nameOf(ticket), itemIds };
  tap('bump', bumped.orderId, bumped.name, itemIds);
  useLastBumped.setState(bumped, true);
}

export function canCall({ toCall, order }: Ticket): boolean {
  const made = (item: OrderItem): OrderItem =>
    lastTapOn(item.id) && !nextStep(item, lastTapOn(item.id)) && !item.cancelUnseen
      ? { ...item, status: 'completed' }
      : item;
  return (
    toCall && lastTapOn(order.id) !== 'call' && orderCan({ ...order, items: order.items.map(made) }, 'call')
  );
}

export function callOut(ticket: Ticket): void {
  if (canCall(ticket)) tap('call', ticket.order.id, nameOf(ticket));
}

export function rushStep({ order }: Ticket): 'rush' | 'endRush' {
  const waiting = lastTapOn(order.id);
  return waiting === 'rush' || (order.rush && waiting !== 'endRush') ? 'endRush' : 'rush';
}

export function switchRush(ticket: Ticket): void {
  tap(rushStep(ticket), ticket.order.id, nameOf(ticket));
}
