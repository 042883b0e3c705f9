import { Armchair, Flame, Pause, Users } from 'lucide-react';
import { call } from '#kit/api/call.ts';
import type { MenuAction } from '#kit/aria/menu.tsx';
import { coursesApi } from '#shared/api/courses.ts';
import type { Order, OrderItem } from '#shared/api/order.ts';
import type { HouseRules } from '#shared/house-rules.ts';
import { itemCan, stateOf } from '#shared/orders/item-machine.ts';
import type { Open } from '../orders/orders-dialogs.tsx';
import { reportOutcome } from '../orders/report.ts';
import { texts } from './texts.ts';

/** For an item's menu on Orders. What is held can be fired whatever the rules now say. */
export function servingActions(order: Order, item: OrderItem, rules: HouseRules, open: Open): MenuAction[] {
  const { id, orderId } = item;
  const state = stateOf(item);
  const actions: MenuAction[] = [];
  if (itemCan(state, 'fire', item)) {
    const onAction = (): void => void reportOutcome(call(coursesApi.fireItem, { id }));
    actions.push({ label: texts.course.fire, icon: Flame, onAction });
  }
  if (rules.courses && itemCan(state, 'hold', item)) {
    const onAction = (): void => void reportOutcome(call(coursesApi.holdItem, { id }));
    actions.push({ label: texts.course.hold, icon: Pause, onAction });
  }
  if (rules.seats && order.tableId && state !== 'cancelled') {
    const onAction = (): void => open({ name: 'party', orderId, itemId: id });
    actions.push({ label: texts.seat.change, icon: Armchair, onAction });
  }
  return actions;
}

/** For a table's menu on Orders. */
export function partyActions({ id: orderId, tableId }: Order, rules: HouseRules, open: Open): MenuAction[] {
  if (!rules.seats || !tableId) return [];
  return [{ label: texts.guests.change, icon: Users, onAction: () => open({ name: 'party', orderId }) }];
}
