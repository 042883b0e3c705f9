import { BadgePercent, DoorOpen, Undo2 } from 'lucide-react';
import type { MenuAction } from '#kit/aria/menu.tsx';
import type { Order, OrderItem } from '#shared/api/order.ts';
import { orderCan } from '#shared/orders/order-machine.ts';
import type { Settings } from '../live.ts';
import { useIsManager } from '../orders/use-is-manager.ts';
import { texts as refundTexts } from '../refunds/texts.ts';
import { adjust } from './adjustments.tsx';
import { texts } from './texts.ts';

export const mayAdjust = ({ houseRules, notSelling }: Settings): boolean =>
  houseRules.discounts && !notSelling;

/** A manager's buttons are for everyone in a house where a manager walks over and types a PIN. */
export function useMayAskManager({ houseRules }: Settings): boolean {
  return useIsManager() || houseRules.discounts || houseRules.voidsNeedManager;
}

/** For these orders, or one item of theirs. */
export function discountActions(
  settings: Settings,
  what: string,
  all: readonly Order[],
  item?: OrderItem,
): MenuAction[] {
  const orders = all.filter((order) => orderCan(order, 'discount'));
  if (
    !mayAdjust(settings) ||
    orders.length === 0 ||
    all.some(({ shares }) => shares) ||
    item?.status === 'cancelled'
  )
    return [];
  const onAction = (): void => adjust({ name: 'discount', what, orders, item });
  return [{ label: texts.discount.open, icon: BadgePercent, onAction }];
}

export function writeOffActions(settings: Settings, what: string, orders: readonly Order[]): MenuAction[] {
  if (!mayAdjust(settings) || !orders.some((order) => orderCan(order, 'writeOff'))) return [];
  const onAction = (): void => adjust({ name: 'writeOff', what, orders });
  return [{ label: texts.writeOff.open, icon: DoorOpen, danger: true, onAction }];
}

export function refundActions(settings: Settings, { invoiceId }: Order): MenuAction[] {
  if (!mayAdjust(settings) || !invoiceId) return [];
  return [{ label: refundTexts.open, icon: Undo2, onAction: () => adjust({ name: 'refund', invoiceId }) }];
}
